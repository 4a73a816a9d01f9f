// The dice that a stored event threw, each with what it was rolled for.
import type { Roll } from '../../kernel/dice.ts';
import type { Game } from '../../ocs/game.ts';
import { weatherRow } from '../../ocs/weather/roll.ts';
import {
  chartDeclaration,
  chartPurpose,
  initiativePurpose,
  oneTimePurpose,
  stepPurpose,
  type Purpose,
} from './keys.ts';
import type { CampaignEvent } from '../events.ts';
import { isStepEvent, slotOf, type StepEvent } from '../steps/slots.ts';
import type { TurnRecord } from '../state.ts';
import { diceOf, thrownBy } from '../steps/roll.ts';

export type Throw = readonly [roll: Roll, purpose: Purpose, die?: readonly number[]];

/** The faces of the die that threw one of a result's rolls, where its table names them. */
export function dieOf(game: Game, scenario: string | undefined, event: StepEvent, roll: Roll): Throw[2] {
  if (event.type !== 'weather') return roll === event.roll ? slotOf(game, event).step?.dice?.die : undefined;
  const part = roll === event.groundRoll ? 'ground' : 'flight';
  const sky = { turn: event.turn, zone: event.zones[0] ?? '', scenario };
  return weatherRow(game, sky, part, event.ground)?.table.dice[part]?.die;
}

/** `before` is its turn as it stood when it was rolled. */
export function throwsOf(before: TurnRecord, event: CampaignEvent): Throw[] {
  if (isStepEvent(event)) {
    const slot = slotOf(before.game, event);
    const own = thrownBy(event);
    return Object.entries(diceOf(event)).flatMap(([name, rolls]) =>
      rolls.flatMap((roll, i): Throw[] =>
        own.includes(roll)
          ? [
              [
                roll,
                stepPurpose(before, slot, name, i),
                dieOf(before.game, before.settings.scenario, event, roll),
              ],
            ]
          : [],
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
