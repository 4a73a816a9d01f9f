import { capsCorrections } from '../ocs/corrections/marks.ts';
import { listText } from '../kernel/text.ts';
import { capsFor } from '../ocs/caps/caps.ts';
import { railLabel, railText, seaText } from '../ocs/caps/words.ts';
import { factName, sumText } from '../ocs/terms.ts';
import type { SituationInput } from './inputs.ts';
import { plainCaps } from './plain-results.ts';
import { checkFields } from './read-input.ts';
import type { CapsResult } from './results.ts';
import type { Scope } from './scope.ts';
import { explain, readSituation, SITUATION_FIELDS } from './situation.ts';

export function capsIn(scope: Scope, input: Partial<SituationInput>): CapsResult<null> {
  checkFields(input, SITUATION_FIELDS);
  const asked = readSituation(scope, input);
  const { game, side, situation } = asked;
  const table = side.caps;
  const ruled = capsFor(game, side, situation);
  const closedSeas = table?.seas.filter(({ name }) => !ruled.seas.includes(name)) ?? [];
  const uncapped = ruled.rail.some(({ cap }) => cap === null);
  const several = game.mapSets.length > 1;
  return {
    ...plainCaps(ruled),
    ...explain(asked, `${side.name} caps`, table ?? side, {
      summary: `rail ${railText(game, side, ruled)}; sea ${seaText(ruled)}`,
      working: [
        ...ruled.rail.flatMap(({ set, terms }) =>
          several && terms.length > 0 ? [`${railLabel(game, set)} = ${sumText(game, side, terms)}.`] : [],
        ),
        ...closedSeas.map(
          ({ name, needs }) => `The ${name} needs ${listText(needs.map((id) => factName(side, id)))}.`,
        ),
        ...(several ? [] : (table?.notes ?? [])),
      ],
      cautions: [
        ...capsCorrections(game, side, situation.turn),
        ...(table ? [] : [`We have no ${side.name} table of caps. Take them from your booklet.`]),
        ...(table && uncapped ? ['A partial map set takes its rail cap from the scenario.'] : []),
      ],
      readings: table ? [...table.readings, ...(ruled.seas.length > 0 ? table.seaReadings : [])] : [],
    }),
  };
}
