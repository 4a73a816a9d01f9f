import { listText } from '../../kernel/text.ts';
import type { Price, RebuildAnswer, RebuildRow } from './rebuild.ts';

/** `1 Eq + 1 Pax`. */
export function priceText({ eq, pax }: Price): string {
  return [eq > 0 && `${eq} Eq`, pax > 0 && `${pax} Pax`].filter(Boolean).join(' + ') || 'nothing';
}

const BUYS = { counter: '', step: ' a step', re: ' an RE', two: ' rebuilds two' };

const WITHOUT_PRICE = {
  'no-rebuild': 'No rebuild',
  'return-to-pool': 'Return to pool',
  'air-repls': 'Air repls only',
};

/** `2 Pax a step`, `1 Eq rebuilds two`, `No rebuild`. */
export function costText({ cost }: RebuildRow): string {
  if (cost.kind === 'special') return cost.text;
  return cost.kind === 'repls' ? priceText(cost) + BUYS[cost.buys] : WITHOUT_PRICE[cost.kind];
}

/** An answer in a few words, and the sentence that explains it. */
export function rebuildWords(answer: RebuildAnswer): { readonly result: string; readonly reason: string } {
  switch (answer.kind) {
    case 'row': {
      const { name, rule, condition } = answer.row;
      const from = rule ? `By ${rule}.` : `Row: ${name}.`;
      return { result: costText(answer.row), reason: condition ? `${from} ${condition}` : from };
    }
    case 'ask': {
      const options = answer.options.map(({ label, row }) => `${costText(row)} (${label.toLowerCase()})`);
      return { result: listText(options, 'or'), reason: answer.question };
    }
    case 'no-row': {
      const rows = answer.suggestions.map((row) => `as ${row.name} (${costText(row)})`);
      const advice =
        rows.length > 0 ? `You could price it ${listText(rows, 'or')}.` : 'No row is close to it.';
      return { result: 'Not on the table', reason: `${advice} Agree on it with your opponent.` };
    }
    case 'by-counter':
      return {
        result: 'Counter by counter',
        reason: 'Each counter of a formation is priced by its own type.',
      };
    case 'not-a-unit':
      return { result: 'Not rebuilt', reason: 'The Rebuild Table prices units, and this is not one.' };
  }
}
