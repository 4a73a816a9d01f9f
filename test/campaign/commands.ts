// A side's supply and repls, and the weather, as short commands for a game's `on`.
import { resultOf } from '../../src/campaign/steps/slots.ts';
import { rollSlot, rollSlots } from '../../src/campaign/steps/roll.ts';
import { overruleSlot } from '../../src/campaign/steps/overrule.ts';
import { reworkSlot } from '../../src/campaign/steps/rework.ts';
import { stepFor } from '../../src/ocs/steps/step.ts';

const supply = (side) => ({ step: stepFor(side, 'supply'), nth: 0 });
const repls = (side, nth) => ({ step: stepFor(side, 'repls'), nth });

export const rollWeather = (turn) => rollSlots(turn, ({ step }) => (step ? undefined : {}));

export const supplyOf = (record, side) => resultOf(record, supply(side));
export const rollSupply = (turn, side, roll) => rollSlot(turn, supply(side), roll && { supply: [roll] });
export const reworkSupply = (turn, side) => reworkSlot(turn, supply(side));
export const overruleSupply = (turn, side, sp) => overruleSlot(turn, supply(side), { sp });

export const replsOf = (record, side, nth) => resultOf(record, repls(side, nth));
export const rollRepls = (turn, side, nth, { roll, allocation = [] } = {}) =>
  rollSlot(turn, repls(side, nth), { repls: roll ? [roll] : [], allocation });
export const reworkRepls = (turn, side, nth, allocation = []) =>
  reworkSlot(turn, repls(side, nth), { allocation });
export const overruleRepls = (turn, side, nth, points) => overruleSlot(turn, repls(side, nth), points);
