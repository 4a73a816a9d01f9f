import { checklistOf } from '../../../src/campaign/checklist.ts';
import { ledgerOf } from '../../../src/campaign/forces/ledger.ts';
import { typedUnit } from '../../../src/campaign/forces/pieces.ts';
import { overruleRepls } from '../../../src/campaign/repls.ts';
import { closeTurn } from '../../../src/campaign/turn.ts';
import { rebuildTable } from '../../../src/data/rebuild.table.ts';
import { replUses } from '../../../src/data/repl-uses.table.ts';
import { rules } from '../../../src/data/rules.ts';
import { unitName } from '../../../src/ocs/arrivals/words.ts';
import { table } from '../play.ts';

export const tables = { rebuild: rebuildTable, uses: replUses };
export const [axis] = rules.sides;

export const unit = (type, designation = '', formation = '', nation = 'german') =>
  typedUnit(rules.schedule, { type, designation, formation, nation });

/** A campaign whose rolls are all skipped, so that only the schedule and the test change its ledger. */
export function desk(first, setup = {}) {
  const game = table({ first, arrivalsOnMap: false, ...setup });
  const ledger = () => ledgerOf(tables, game.state);
  const books = {
    game,
    ledger,
    /** Runs a command that takes the ledger first. */
    write: (command, ...args) => (game.do(command(ledger(), ...args)), books),
    repls: (points) => (game.on(overruleRepls, axis, 0, points), books),
    goTo(turn) {
      while (game.turn < turn) game.on(closeTurn);
      return books;
    },
    pool: () => ledger().pool.map((one) => `${one.set} ${unitName(one.unit)}`),
    losses: () => ledger().losses.map((one) => unitName(one.unit)),
    idOf: (name) =>
      [...ledger().pool, ...ledger().losses].find((one) => unitName(one.unit).includes(name)).id,
    item: (id) => checklistOf(game.state, game.now).find(({ order }) => order.id === id),
    found: (order) =>
      ledger()
        .findings.filter((one) => one.order === order)
        .map(({ was }) => was),
  };
  return books;
}
