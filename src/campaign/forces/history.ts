// What the schedule has brought and taken so far, in words.
import { groupBy } from '../../kernel/lists.ts';
import { countersText, setsText, unitName } from '../../ocs/arrivals/words.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import type { Finding, Move } from './books.ts';
import type { Ledger } from './ledger.ts';

export interface HistoryLine {
  readonly turn: Turn;
  readonly effect: Move['effect'];
  /** `Brought to EatG`. */
  readonly heading: string;
  readonly text: string;
}

export interface History {
  /** A formation, or a kind of counter that belongs to none. */
  readonly name: string;
  readonly formation: boolean;
  readonly lines: readonly HistoryLine[];
}

const LOOSE = { ground: 'Independent units', air: 'Aircraft', point: 'Points' };

function linesOf({ campaign }: Ledger, moves: readonly Move[]): HistoryLine[] {
  return [...groupBy(moves, ({ order, effect }) => `${order} ${effect}`).values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const { turn, effect, sets } = first;
    const where = setsText(campaign.game, sets) || 'the map';
    const heading = {
      arrive: `Brought to ${where}`,
      remove: `Taken from ${where}`,
      'pool-add': `Brought to the ${where} pool`,
      'pool-release': `Released onto ${where}`,
    }[effect];
    const plain = group.filter(({ standIn, short }) => !standIn && !short).map(({ counter }) => counter);
    return [
      { turn, effect, heading, text: [countersText(plain), ...departures(group)].filter(Boolean).join('; ') },
    ];
  });
}

/** Where these moves differ from the print: `A in place of B`, `shortfall of 2x Ju.87b`. */
export function departures(moves: readonly Move[]): string[] {
  const missing = moves.filter(({ short }) => short).map(({ counter }) => counter);
  return [
    ...moves.flatMap(({ counter, standIn }) =>
      standIn ? `${unitName(standIn)} in place of ${unitName(counter)}` : [],
    ),
    ...(missing.length > 0 ? [`shortfall of ${countersText(missing)}`] : []),
  ];
}

/** Formations by name, then the counters that belong to none. Each has its lines oldest first. */
export function historyByFormation(ledger: Ledger): History[] {
  return [...groupBy(ledger.moves, ({ counter }) => counter.formation ?? LOOSE[counter.kind])]
    .map(([name, moves]) => ({
      name,
      formation: Boolean(moves[0]?.counter.formation),
      lines: linesOf(ledger, moves),
    }))
    .sort(
      (a, b) =>
        Number(b.formation) - Number(a.formation) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
}

/** Only the substitutes and shortfalls. */
export const exceptionLines = (ledger: Ledger): HistoryLine[] =>
  linesOf(
    ledger,
    ledger.moves.filter(({ standIn, short }) => standIn ?? short),
  );

function findingLabel({ was, since }: Finding, effect: string): string {
  const on = since ? ` on ${turnText(since)}` : '';
  const also = effect === 'exchange' ? ', and so is the new counter' : ', so take it from there';
  return {
    pooled: effect === 'pool-release' ? 'Still in the pool, so release now' : `In the pool${also}`,
    dead: `In the dead pile${also}`,
    released: `Already released${on}`,
    withdrawn: `Withdrawn${on}`,
    unknown: 'Not in your pool records',
    restored: 'Back at full strength',
  }[was];
}

/** What an order met in the records that the player keeps. */
export function findingLines(
  { findings, keeps }: Ledger,
  order: string,
  effect: string,
): { label: string; text: string }[] {
  const trusted = findings.filter(
    (one) =>
      one.order === order && (one.was === 'dead' || one.was === 'restored' ? keeps.losses : keeps.pool),
  );
  return [...groupBy(trusted, (one) => findingLabel(one, effect))].map(([label, group]) => ({
    label,
    text: countersText(group.map(({ unit }) => unit)),
  }));
}
