// A scenario as its form holds it, and as the game's file has it.
import * as v from 'valibot';
import { InputError } from '../../../kernel/errors.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import { fieldsOf, itemsOf, textOf, type Fields } from '../../../ocs/corrections/written.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import type { Scenario } from '../../../ocs/scenarios.ts';
import type { Side } from '../../../ocs/side.ts';
import { numberWithin } from '../../parts/bounds.ts';

const [text, maybe] = [v.string(), v.optional(v.string())];

export const draftSchema = v.object({
  name: text,
  first: text,
  last: text,
  maps: v.array(text),
  firstPlayer: maybe,
  ground: maybe,
  flight: maybe,
  notes: text,
  /** What each side starts with, as typed, by `fieldKey`. */
  starts: v.record(text, text),
});

export type ScenarioDraft = v.InferOutput<typeof draftSchema>;

export const fieldKey = (side: string, field: string, set = ''): string => [side, field, set].join(':');

export function draftOf(game: Game, scenario: Scenario | undefined): ScenarioDraft {
  const starts = Object.entries(scenario?.starts ?? {}).flatMap(([side, start]): [string, string][] => [
    [fieldKey(side, 'status'), String(start.status ?? '')],
    [fieldKey(side, 'pax'), String(start.pax || '')],
    [fieldKey(side, 'eq'), String(start.eq || '')],
    [fieldKey(side, 'dead'), start.dead.join('\n')],
    ...Object.entries(start.rail).map(([set, cap]): [string, string] => [
      fieldKey(side, 'rail', set),
      String(cap),
    ]),
    ...Object.entries(start.pools).map(([set, items]): [string, string] => [
      fieldKey(side, 'pools', set),
      items.join('\n'),
    ]),
  ]);
  return {
    name: scenario?.name ?? '',
    first: scenario?.first ?? game.turns[0] ?? '',
    last: scenario?.last ?? game.turns.at(-1) ?? '',
    maps: [...(scenario?.maps ?? game.mapSets.map(({ id }) => id))],
    firstPlayer: scenario?.firstPlayer,
    ground: scenario?.weather?.ground,
    flight: scenario?.weather?.flight,
    notes: scenario?.notes.join('\n') ?? '',
    starts: Object.fromEntries(starts),
  };
}

const linesOf = (typed = ''): string[] =>
  typed
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

const isEmpty = (value: unknown): boolean =>
  value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);

/** Without what is left empty. */
const filled = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));

function startOf({ starts, maps }: ScenarioDraft, side: Side): Fields {
  const typed = (field: string, set?: string): string => starts[fieldKey(side.id, field, set)]?.trim() ?? '';
  const figure = (what: string, max: number, field: string, set?: string): number | undefined => {
    const value = numberWithin(typed(field, set), { min: 0, max });
    if (value !== undefined || typed(field, set) === '') return value;
    throw new InputError('bad-amount', `${side.name} ${what}: give a whole number from 0 to ${max}.`);
  };
  const bySet = (read: (set: string) => unknown): Fields =>
    filled(Object.fromEntries(maps.map((set) => [set, read(set)])));
  return filled({
    status: figure('supply status', 99, 'status'),
    rail: bySet((set) => figure('rail cap', 99, 'rail', set)),
    pax: figure('Pax', 999, 'pax'),
    eq: figure('Eq', 999, 'eq'),
    pools: bySet((set) => linesOf(typed('pools', set))),
    dead: linesOf(typed('dead')),
  });
}

/** What the form does not show stays as it is written. */
export function scenarioEdit(
  files: GameFiles,
  game: Game,
  old: Scenario | undefined,
  draft: ScenarioDraft,
): Edit {
  const { first, last, maps, firstPlayer, ground, flight } = draft;
  const name = draft.name.trim();
  if (!name) throw new InputError('bad-name', 'Give the scenario a name.');
  if (maps.length === 0) throw new InputError('no-maps', 'Pick at least one map set.');
  let number = 1;
  while (game.scenarios.some(({ id }) => id === `own-${number}`)) number++;
  const id = old?.id ?? `own-${number}`;
  const written =
    itemsOf(fieldsOf(files.game).scenarios)
      .map(fieldsOf)
      .find((one) => textOf(one.id) === id) ?? {};
  const weather = filled({ ...fieldsOf(written.weather), ground, flight });
  const starts = filled(Object.fromEntries(game.sides.map((side) => [side.id, startOf(draft, side)])));
  const scenario = filled({
    id,
    ...written,
    name,
    first,
    last,
    maps,
    firstPlayer,
    weather,
    notes: linesOf(draft.notes),
    starts,
  });
  return { op: 'scenario', id, scenario };
}
