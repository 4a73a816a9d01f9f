import { FACES, type Roll } from '../../kernel/dice.ts';
import { diceTotals, mapOutcomes, totalOf, type Spread } from '../../kernel/distribution.ts';
import { allSteps } from '../../ocs/steps/step.ts';
import { weatherRow } from '../../ocs/weather/roll.ts';
import { PARTS } from '../../ocs/weather/weather.ts';
import { oneTimesOn } from '../weather/one-time.ts';
import { resultsOf } from '../steps/slots.ts';
import { eventsOf, type Campaign } from '../state.ts';
import { weatherResults } from './weather.ts';

export interface Faces {
  /** How often each face came up, from 1 to 6. */
  readonly counts: readonly number[];
  /** How often any one face should. */
  readonly expected: Spread;
  /** Throws that were typed as a total, whose faces we do not know. */
  readonly totalsOnly: number;
}

/** The six-sided dice behind every result that stands, of every side and chart. */
export function facesOf(campaign: Campaign): Faces {
  const rolls = campaign.records
    .flatMap((record): (Roll | null | undefined)[] => [
      ...weatherResults(record).flatMap(({ event, zone }) => {
        const sky = { turn: record.turn, zone, scenario: record.settings.scenario };
        return PARTS.map((part) => {
          const read = weatherRow(record.game, sky, part, part === 'flight' ? event.ground : undefined);
          return read?.table.dice[part]?.die ? null : event[`${part}Roll`];
        });
      }),
      ...allSteps(record.game).flatMap((step) =>
        resultsOf(record, step).flatMap(({ roll, dice }) => [step.dice?.die ? null : roll, ...dice]),
      ),
      ...oneTimesOn(campaign, record).map(({ result }) => result?.roll),
      ...eventsOf(record, 'chart').flatMap((event) => event.rolls.map(({ roll }) => roll)),
    ])
    .flatMap((roll) => roll ?? []);
  const dice = rolls.flatMap(({ faces }) => faces);
  const oneFace = mapOutcomes(diceTotals(1), (face) => Number(face === 1));
  const { mean: par, low, high } = totalOf(dice.map(() => oneFace));
  return {
    counts: FACES.map((face) => dice.filter((die) => die === face).length),
    expected: { mean: par, low, high },
    totalsOnly: rolls.filter(({ faces }) => faces.length === 0).length,
  };
}
