// One side's situation from plain inputs, and the part of an explanation that follows from it.
import { checkWhole } from '../campaign/fields.ts';
import { MAX_STANDING } from '../campaign/situation.ts';
import { NO_FACTS, type SideFacts } from '../campaign/state.ts';
import { game } from '../data/game.table.ts';
import { sides } from '../data/sides.table.ts';
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { findNamed } from '../kernel/names.ts';
import { listText } from '../kernel/text.ts';
import { turnText } from '../ocs/calendar.ts';
import { mapsText, parseMapSet, setName } from '../ocs/maps.ts';
import { sideNamed } from '../ocs/rules.ts';
import { historicalFocus, type Side } from '../ocs/side.ts';
import { factHolds, OPTIONS, type ReadingOption, type Situation } from '../ocs/situation.ts';
import type { FactsInput, SituationInput } from './inputs.ts';
import { readMaps, readTurn } from './read-input.ts';
import type { Explanation, SideExplanation } from './results.ts';

export const FACTS_FIELDS = ['schwerpunkt', 'facts', 'status', 'rail'] as const;
export const SITUATION_FIELDS = ['date', 'maps', 'side', 'options', ...FACTS_FIELDS] as const;

const HISTORICAL = { id: 'historical', name: 'historical' };

export function readOptions(names: readonly string[] = []): ReadingOption[] {
  const options = OPTIONS.map((id) => ({ id, name: id }));
  return unique(names.map((name) => findNamed(name, options, 'option').id));
}

function factOf(side: Side, id: string): string {
  const ids = side.facts.map((fact) => fact.id);
  if (ids.includes(id)) return id;
  throw new InputError(
    'unknown-fact',
    `"${id}" is no fact of the ${side.name} side. Use ${listText(ids, 'or')}.`,
  );
}

/** The id of a map set, or `historical`. */
export const readFocus = (text: string): string =>
  findNamed(text, [...game.mapSets, HISTORICAL], 'map set').id;

/** The facts of `before`, with what the input changes. */
export function readFacts(side: Side, input: FactsInput, before: SideFacts = NO_FACTS): SideFacts {
  const { schwerpunkt = before.focus ?? HISTORICAL.id, facts = {}, status = before.status ?? null } = input;
  const focus = readFocus(schwerpunkt);
  const named = Object.keys(facts).map((id) => factOf(side, id));
  const caps = Object.entries({ ...before.rail, ...input.rail });
  const rail = new Map(caps.map(([set, cap]) => [parseMapSet(game, set), cap]));
  return {
    ...(focus !== HISTORICAL.id && { focus }),
    facts: unique([...before.facts, ...named]).filter((id) => facts[id] ?? before.facts.includes(id)),
    ...(status !== null && { status: checkWhole(status, 'A supply status', 0, MAX_STANDING) }),
    rail: Object.fromEntries(
      [...rail].flatMap(([set, cap]) =>
        cap === null ? [] : [[set, checkWhole(cap, 'A rail cap', 0, MAX_STANDING)]],
      ),
    ),
  };
}

export function readSituation(input: SituationInput): { side: Side; situation: Situation } {
  const side = input.side === undefined ? sides[0] : sideNamed({ sides }, input.side);
  const turn = readTurn(input.date);
  const facts = readFacts(side, input);
  const focus = facts.focus ?? historicalFocus(side, turn);
  return {
    side,
    situation: { ...facts, turn, focus, maps: readMaps(input.maps), options: readOptions(input.options) },
  };
}

/** Says whose result it is and for what situation, and adds the cautions that hold for any of the side's tables. */
export function explain(
  side: Side,
  situation: Situation,
  topic: string,
  { summary, working, cautions, readings }: Omit<Explanation, 'date'>,
): SideExplanation {
  const { turn, maps, focus, facts } = situation;
  const unverified = side.confidence === 'single-source';
  const historical = focus === historicalFocus(side, turn) ? ' (historical)' : '';
  const idle = side.facts.filter(({ id }) => facts.includes(id) && !factHolds(side.facts, situation, id));
  return {
    date: turn,
    side: side.id,
    schwerpunkt: focus,
    unverified,
    summary: `${side.name} ${topic}${unverified ? ' (unverified)' : ''}, ${turnText(turn)}: ${summary}`,
    working: [
      `Maps: ${mapsText(game, maps)}. ${side.focusName}: ${setName(game, focus)}${historical}.`,
      ...working,
    ],
    cautions: [
      ...cautions,
      ...idle.map(({ name, hint }) => `${name} does not count on this turn. ${hint}`),
      ...(unverified ? [`The ${side.name} tables are unverified. Source: ${side.source}.`] : []),
    ],
    // The readings are of the first side's booklet.
    readings: side === sides[0] ? unique(readings).sort((a, b) => a - b) : [],
  };
}
