// The dice that a stored event threw, each with what it was rolled for.
import type { Roll } from '../kernel/dice.ts';
import { weatherRow } from '../ocs/weather/roll.ts';
import {
  chartDeclaration,
  chartPurpose,
  initiativePurpose,
  oneTimePurpose,
  stepPurpose,
  type Purpose,
} from './dice.ts';
import type { CampaignEvent } from './events.ts';
import { isStepEvent, slotOf } from './slots.ts';
import type { TurnRecord } from './state.ts';
import { diceOf, thrownBy } from './steps.ts';

export type Throw = readonly [roll: Roll, purpose: Purpose, die?: readonly number[]];

/** `before` is its turn as it stood when it was rolled. */
export function throwsOf(before: TurnRecord, event: CampaignEvent): Throw[] {
  if (isStepEvent(event)) {
    const slot = slotOf(before.game, event);
    const own = thrownBy(event);
    const dieOf = (name: string): Throw[2] => {
      if (slot.step) return name === slot.step.id ? slot.step.dice?.die : undefined;
      const { turn, settings } = before;
      const sky = { turn, zone: slot.zones[0] ?? '', scenario: settings.scenario };
      const part = name === 'ground' ? 'ground' : 'flight';
      return weatherRow(before.game, sky, part, 'ground' in event ? event.ground : undefined)?.table.dice[
        part
      ]?.die;
    };
    return Object.entries(diceOf(event)).flatMap(([name, rolls]) =>
      rolls.flatMap((roll, i): Throw[] =>
        own.includes(roll) ? [[roll, stepPurpose(before, slot, name, i), dieOf(name)]] : [],
      ),
    );
  }
  switch (event.type) {
    case 'one-time':
      return event.roll ? [[event.roll, oneTimePurpose(event.zone, event.rule)]] : [];
    case 'initiative':
      return event.rolls.map(({ side, roll }, i) => {
        const ordinal = event.rolls.slice(0, i).filter((earlier) => earlier.side === side).length;
        return [roll, initiativePurpose(side, ordinal)];
      });
    case 'chart': {
      const { chart, seat, ordinal = 0, rolls } = event;
      return rolls.map(({ label, roll }) => [
        roll,
        chartPurpose(chart, label, ordinal, seat, chartDeclaration(event)),
      ]);
    }
    default:
      return [];
  }
}
