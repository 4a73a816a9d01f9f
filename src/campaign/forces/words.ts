import { listText, plural, signed } from '../../kernel/text.ts';
import { countersText, unitName } from '../../ocs/arrivals/words.ts';
import type { Game } from '../../ocs/game.ts';
import { setName } from '../../ocs/maps.ts';
import type { ForcesEvent, Loss } from './books.ts';
import { keeperOf } from './entries.ts';
import { catalogueOf, unitFrom } from './stored-units.ts';
import { replName } from './tables.ts';

/** `dead`, `reduced`, `less 2 steps`, `dead, 4 steps`. */
export function damageText({ steps, reduced, unit }: Pick<Loss, 'steps' | 'reduced' | 'unit'>): string {
  if (reduced) return unit.kind === 'air' ? 'reduced' : `less ${plural(steps, 'step')}`;
  return steps > 1 ? `dead, ${steps} steps` : 'dead';
}

/** One of the player's entries, for the log. */
export function forcesText(game: Game, event: ForcesEvent): string {
  const side = keeperOf(game, event);
  const { schedule } = side;
  if (!schedule) return 'An entry in records that need an order of arrival';
  const pieces = event.pieces.map((piece) => ({
    steps: 1,
    reduced: false,
    ...piece,
    unit: unitFrom(schedule, piece),
  }));
  const who = countersText(pieces.map(({ unit }) => unit));
  const named = countersText(
    (event.counters ?? []).flatMap((id) => catalogueOf(schedule).counters.get(id) ?? []),
  );
  const pool = `the ${setName(game, event.set ?? '')} Emergency pool`;
  const points = (amount: (count: number) => string): string =>
    listText(
      Object.entries(event.points ?? {}).flatMap(([id, count]) =>
        count ? `${amount(count)} ${replName(side, id)}` : [],
      ),
    );
  const amounts = points((count) => String(Math.abs(count)));
  const steps = event.pieces[0]?.steps;
  return {
    pool: `Entered in ${pool}: ${who}`,
    released: `Already released from ${pool}: ${who}`,
    release: `Released from ${pool} ${amounts ? `for ${amounts} repl` : 'without a repl'}: ${who}`,
    decline: "Declined the rest of this turn's Emergency repls",
    loss: `Lost ${listText(pieces.map((loss) => `${unitName(loss.unit)} [${damageText(loss)}]`))}`,
    rebuild: `Rebuilt ${steps ? `${plural(steps, 'step')} of ` : ''}${who} for ${amounts}`,
    strike: `Taken off the records: ${who}`,
    stock: `Stock adjusted by ${points(signed)}`,
    substitute: who ? `${who} left in place of ${named}` : `${named} left, with no substitute`,
    shortfall: named ? `Not there to remove: ${named}` : 'No shortfall after all',
    yield: `The conversion gave ${amounts || 'no repls'}`,
    return: `Back from the dead pile by the reorganisation: ${who || 'nothing'}`,
  }[event.act];
}
