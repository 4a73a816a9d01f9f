import { checklistOf } from '../../../src/campaign/arrivals/checklist.ts';
import { ledgerOf } from '../../../src/campaign/forces/ledger.ts';
import { typedUnit } from '../../../src/campaign/forces/stored-units.ts';
import { closeTurn } from '../../../src/campaign/turn.ts';
import { unitName } from '../../../src/ocs/arrivals/words.ts';
import { forcesTables } from '../../../src/campaign/forces/tables.ts';
import { overruleSlot } from '../../../src/campaign/steps/overrule.ts';
import { caseBlue } from '../../support/games.ts';
import { slot, table } from '../play.ts';

export const [axis] = caseBlue.sides;
export const tables = forcesTables(axis, caseBlue.reference);

export const unit = (type, designation = '', formation = '', nation = 'german') =>
  typedUnit(axis.schedule, { type, designation, formation, nation });

/** A campaign whose rolls are all skipped, so that only the schedule and the test change its ledger. */
export function playForces(first, setup = {}) {
  const game = table({ first, arrivalsOnMap: false, ...setup });
  const ledger = () => ledgerOf(tables, game.state);
  const books = {
    game,
    ledger,
    /** Runs a command that takes the ledger first. */
    write: (command, ...args) => (game.do(command(ledger(), ...args)), books),
    repls: (points) => (game.on(overruleSlot, slot('axis', 'repls'), points), books),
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
