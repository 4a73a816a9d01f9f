// One side's situation from plain inputs, and the part of an explanation that follows from it.
import { unique } from '../kernel/lists.ts';
import type { Provenance } from '../kernel/table.ts';
import { turnText } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { mapsText, setName } from '../ocs/maps.ts';
import { historicalFocus, type Side } from '../ocs/side.ts';
import { factHolds, type SideFacts, type Situation } from '../ocs/situation.ts';
import { FACTS_FIELDS, readFacts, readOptions } from './facts.ts';
import type { SituationInput } from './inputs.ts';
import type { Explanation, SideExplanation } from './results.ts';
import { readSetting, readSide, type Scope, type Setting } from './scope.ts';

export const SITUATION_FIELDS = [
  'date',
  'maps',
  'side',
  'options',
  'scenario',
  ...FACTS_FIELDS,
  'game',
  'campaign',
] as const;

export interface SideSituation extends Pick<Setting, 'game' | 'record'> {
  readonly side: Side;
  /** What was told, without the historical focus that the situation fills in. */
  readonly facts: SideFacts;
  readonly situation: Situation;
}

export function readSituation(scope: Scope, input: Partial<SituationInput>): SideSituation {
  const setting = readSetting(scope, input);
  const { game, turn, maps, scenario, record } = setting;
  const side = readSide(setting, input.side);
  const facts = readFacts(game, side, input, record?.sides[side.id]);
  const focus = facts.focus ?? historicalFocus(side, turn);
  const options = readOptions(game, input.options ?? record?.settings.options);
  return { game, record, side, facts, situation: { ...facts, turn, focus, maps, options, scenario } };
}

function mapsLine(game: Game, side: Side, { turn, maps, focus }: Situation): string[] {
  if (game.mapSets.length === 1) return [];
  const historical = focus === historicalFocus(side, turn) ? ' (historical)' : '';
  const favoured = side.focus && focus ? ` ${side.focus.name}: ${setName(game, focus)}${historical}.` : '';
  return [`Maps: ${mapsText(game, maps)}.${favoured}`];
}

/** Says whose result it is and for what situation, and adds the cautions that hold for any of the side's tables. */
export function explain(
  { game, side, situation }: SideSituation,
  title: string,
  table: Provenance,
  { summary, working, cautions, readings }: Omit<Explanation, 'date'>,
): SideExplanation<null> {
  const { turn, focus = null, facts } = situation;
  const unverified = table.confidence === 'single-source';
  const idle = side.facts.filter(({ id }) => facts.includes(id) && !factHolds(side.facts, situation, id));
  return {
    date: turn,
    side: side.id,
    schwerpunkt: focus,
    unverified,
    summary: `${title}${unverified ? ' (unverified)' : ''}, ${turnText(turn)}: ${summary}`,
    working: [...mapsLine(game, side, situation), ...working],
    cautions: [
      ...cautions,
      ...idle.map(({ name, hint }) => `${name} does not count on this turn. ${hint}`),
      ...(unverified ? [`These ${side.name} figures are unverified. Source: ${table.source}.`] : []),
    ],
    // The readings are of the printed booklet, so they say nothing of a transcription.
    readings: unverified ? [] : unique(readings).sort((a, b) => a - b),
  };
}
