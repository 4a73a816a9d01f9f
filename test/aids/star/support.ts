import { kind } from '../../../src/aids/star/kind.ts';
import { agreeSides, chooseChit, reveal, setTerms } from '../../../src/aids/star/rules/commands.ts';
import { situationOf } from '../../../src/aids/star/rules/setup.ts';
import { tables } from '../../../src/aids/star/star.table.ts';
import { beginJournal } from '../../../src/kernel/journal.ts';
import { replay, run } from '../../../src/kernel/replay.ts';

export { tables };

export const play = (from, ...commands) => commands.reduce((now, command) => run(kind, now, command), from);

/** A match between Ann and Bob, with nothing rolled. */
export function begun({ ratings = [null, null], deluxe = false, rerollChit = false, seed = 'star' } = {}) {
  const players = [
    { name: 'Ann', rating: ratings[0] },
    { name: 'Bob', rating: ratings[1] },
  ];
  const { entries } = beginJournal(kind, 'Match', { lineage: 'test', seed }, []);
  return play(replay(kind, entries), setTerms({ players, deluxe, rerollChit }));
}

/** Ann has the Axis, and these chits are shown. */
export const shown = (axis, allied, options?) =>
  play(
    begun(options),
    agreeSides(0),
    chooseChit('axis', axis),
    chooseChit('allied', allied),
    reveal('chits'),
  );

export const situation = (match) => situationOf(tables, match.state);

let ids = 0;
export const line = (kind, quantity, price, more = {}) => ({
  id: `line-${ids++}`,
  name: kind,
  kind,
  quantity,
  price,
  turn: null,
  crews: 1,
  ...more,
});
