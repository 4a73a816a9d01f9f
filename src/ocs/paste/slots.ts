// The tables that a game has or could have, as places to paste into.
import { InputError } from '../../kernel/errors.ts';
import { applyEdits } from '../corrections/apply.ts';
import type { Edit } from '../corrections/edit.ts';
import { fieldsOf, itemsOf, OWN } from '../corrections/written.ts';
import type { Game, GameFiles } from '../game.ts';
import type { Side } from '../side.ts';
import { idOf } from '../steps/read-rows.ts';
import { fileOf, type StepKind } from '../steps/step.ts';
import type { PasteTarget } from './paste.ts';
import { contentOf, sheetOf } from './shape.ts';

export interface Slot extends PasteTarget {
  readonly title: string;
  /** The side's name, or nothing for the game's own tables. */
  readonly owner?: string;
  readonly filled: boolean;
}

const filled = (files: GameFiles, file: string): boolean =>
  Object.keys(contentOf(files, file)?.rows ?? {}).length > 0;

function stepSlots(files: GameFiles, { steps }: Game | Side): Slot[] {
  return steps.flatMap((step) => {
    const { title, status } = step;
    const file = fileOf(step);
    const slot = { file, title, filled: filled(files, file) };
    return status ? [slot, { ...slot, part: 'status', title: `${title} status` }] : slot;
  });
}

function sideSlots(files: GameFiles, side: Side): Slot[] {
  const slot = (name: string, title: string): Slot => {
    const file = `${side.id}/${name}`;
    return {
      file,
      title: contentOf(files, file)?.title ?? `${side.name} ${title}`,
      filled: filled(files, file),
    };
  };
  const lacking = (['supply', 'repls'] as const).filter(
    (kind) => !side.steps.some((step) => step.kind === kind),
  );
  return [
    ...stepSlots(files, side),
    ...lacking.map((kind) => slot(kind, kind)),
    slot('caps', 'caps'),
    ...[slot('rebuild', 'rebuilds')].filter((own) => own.filled),
  ].map((one) => ({ ...one, owner: side.name }));
}

export function slotsOf(files: GameFiles, game: Game): Slot[] {
  const slot = (file: string, title: string): Slot => ({ file, title, filled: filled(files, file) });
  const { tables } = game.weather;
  const zones = game.zones.length > 1 && tables.length > 0 ? game.zones : [];
  const ownRebuilds = game.sides.every(({ id }) => filled(files, `${id}/rebuild`));
  return [
    slot('weather', 'Weather'),
    ...tables.filter(({ id, zone }) => id !== 'weather' && !zone).map(({ id, title }) => slot(id, title)),
    ...zones.map(({ id, name }) => ({
      file: 'weather',
      zone: id,
      title: `${name} weather`,
      filled: tables.some(({ zone }) => zone === id),
    })),
    ...stepSlots(files, game),
    slot('terrain-movement', 'Terrain: movement'),
    slot('terrain-combat', 'Terrain: combat'),
    ...(ownRebuilds ? [] : [slot('rebuild', 'Rebuilds')]),
    ...game.sides.flatMap((side) => sideSlots(files, side)),
  ];
}

/** `axis/supply` is a side's, and `event-check` the game's own. */
function listOfStep(
  files: GameFiles,
  file: string,
): { table: string; id: string; steps: readonly unknown[] } {
  const [side = '', id] = file.split('/');
  const table = id === undefined ? 'game' : `${side}/side`;
  return { table, id: id ?? side, steps: itemsOf(fieldsOf(files[table]).steps) };
}

function withStep(files: GameFiles, file: string, kind: StepKind, title: string, name?: string): GameFiles {
  const { table, id, steps } = listOfStep(files, file);
  return applyEdits(files, [
    {
      op: 'table',
      table: file,
      content: { ...OWN, kind, title, ...(name && { name }), columns: ['Result'] },
    },
    { op: 'field', table, key: 'steps', value: [...steps, id] },
  ]);
}

/** The files with an empty supply or repl table to paste into, if the side has none. */
export function withRoomFor(files: GameFiles, { file, title }: Slot): GameFiles {
  const kind = (['supply', 'repls'] as const).find((one) => file.endsWith(`/${one}`));
  return kind && !contentOf(files, file) ? withStep(files, file, kind, title) : files;
}

/** The same for a further roll of every turn, whose cells are words. */
export function withExtraRoll(
  files: GameFiles,
  side: string | undefined,
  name: string,
): { files: GameFiles; file: string } {
  const title = name.trim();
  if (!title) throw new InputError('bad-name', 'Give the roll a name.');
  const folder = side === undefined ? '' : `${side}/`;
  // Apart from the names that other kinds of table have.
  const stem = `${folder}roll-${idOf(title)
    .replace(/[^\w-]/g, '')
    .slice(0, 30)}`;
  let file = stem;
  for (let n = 2; contentOf(files, file); n++) file = `${stem}-${n}`;
  return { files: withStep(files, file, 'extra', title, title), file };
}

/** The edits that take a table out of the game, if the game can do without it. */
export function removalOf(files: GameFiles, game: Game, { file, part, zone }: PasteTarget): Edit[] {
  const table = zone === undefined ? file : game.weather.tables.find((one) => one.zone === zone)?.id;
  const content = table === undefined || part !== undefined ? undefined : contentOf(files, table);
  if (table === undefined || !content || /^(weather|terrain-.*)$/.test(table)) return [];
  const strike: Edit = { op: 'table', table, content: null };
  if (!content.kind)
    return sheetOf(table.endsWith('rebuild') ? undefined : content).rows.length > 0 ? [strike] : [];
  const { table: list, id, steps } = listOfStep(files, table);
  return [strike, { op: 'field', table: list, key: 'steps', value: steps.filter((step) => step !== id) }];
}
