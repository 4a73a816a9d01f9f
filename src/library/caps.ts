import { game } from '../data/game.table.ts';
import { listText } from '../kernel/text.ts';
import { capsFor } from '../ocs/caps/caps.ts';
import { railText, seaText } from '../ocs/caps/words.ts';
import { setName } from '../ocs/maps.ts';
import { sumText, termLabel } from '../ocs/terms.ts';
import type { SituationInput } from './inputs.ts';
import { plainCaps } from './plain-caps.ts';
import { checkFields } from './read-input.ts';
import type { CapsResult } from './results.ts';
import { explain, readSituation, SITUATION_FIELDS } from './situation.ts';

/** The rail cap of each map set, and the shipping cap. */
export function caps(input: SituationInput): CapsResult {
  checkFields(input, SITUATION_FIELDS);
  const { side, situation } = readSituation(input);
  const ruled = capsFor(game, side, situation);
  const factName = (subject: string): string => termLabel(game, side, { rule: 'fact', subject, value: 0 });
  const closedSeas = side.caps?.seas.filter(({ name }) => !ruled.seas.includes(name)) ?? [];
  const uncapped = ruled.rail.some(({ cap }) => cap === null);
  return {
    ...plainCaps(ruled),
    ...explain(side, situation, 'caps', {
      summary: `rail ${railText(game, side, ruled)}; sea ${seaText(ruled)}`,
      working: [
        ...ruled.rail.flatMap(({ set, terms }) =>
          terms.length === 0 ? [] : [`${setName(game, set)} rail = ${sumText(game, side, terms)}.`],
        ),
        ...closedSeas.map(({ name, needs }) => `The ${name} needs ${listText(needs.map(factName))}.`),
      ],
      cautions: [
        ...(side.caps ? [] : [`We have no ${side.name} table of caps. Take them from your booklet.`]),
        ...(side.caps && uncapped ? ['A partial map set takes its rail cap from the scenario.'] : []),
      ],
      readings: [28, ...(ruled.seas.length > 0 ? [29] : [])],
    }),
  };
}
