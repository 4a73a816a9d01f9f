// Keeps the features and the weather in step with the terrain tables.
import { foldName, matchNamed, type Named } from '../../kernel/names.ts';
import { listText } from '../../kernel/text.ts';
import { OWN } from '../corrections/written.ts';
import type { GameFiles } from '../game.ts';
import { idOf } from '../steps/read-rows.ts';
import { CANNOT_OCCUR, OTHER_TERRAIN } from '../terrain/movement.ts';
import { TERRAIN_KINDS, type TerrainKind } from '../terrain/terrain.ts';
import { KIND_NAMES } from '../terrain/words.ts';
import { contentOf, sheetOf, type Row, type Written } from './shape.ts';

/** Each ground moves on the block of its name, or else on the one called Normal. */
export function linkGrounds(files: GameFiles): GameFiles {
  const weather = contentOf(files, 'weather');
  const blocks = contentOf(files, 'terrain-movement')?.blocks as Named[] | undefined;
  const grounds = weather?.grounds as (Named & { movement?: string })[] | undefined;
  if (!blocks || !grounds) return files;
  const linked = grounds.map(({ movement = '', ...ground }) => {
    const block = [movement, ground.name, ...(ground.aliases ?? []), 'Normal'].flatMap(
      (name) => matchNamed(name, blocks) ?? [],
    )[0];
    return { ...ground, ...(block && { movement: block.id }) };
  });
  return { ...files, weather: { ...weather, grounds: linked } };
}

type Labels = string | readonly [string | null, string | null];

interface Feature extends Named {
  readonly kind: TerrainKind;
  readonly row?: Labels;
  readonly frozen?: Labels;
  readonly icePak?: Labels;
  readonly on?: Readonly<Record<string, Labels>>;
}

const pairOf = (labels: Labels): readonly [string | null, string | null] =>
  typeof labels === 'string' ? [labels, labels] : labels;

function kindOf({ label, cells }: Row): TerrainKind {
  if (/\b(?:(?:rail)?roads?|railways?|tracks?|trails?|highways?|autobahns?)\b/i.test(label)) return 'road';
  const crossed =
    /\b(?:rivers?|streams?|canals?|hexsides?)\b/i.test(label) || cells.some((cell) => cell.startsWith('+'));
  return crossed || (cells[0] === OTHER_TERRAIN && cells[1] !== OTHER_TERRAIN) ? 'hexside' : 'hex';
}

/** Gives each new row a feature, and drops the features whose rows are gone. */
export function linkFeatures(before: GameFiles, files: GameFiles): Written {
  const content = contentOf(files, 'terrain-features') ?? { ...OWN, features: [] };
  const rowsIn = (all: GameFiles): (readonly Row[])[] =>
    ['terrain-movement', 'terrain-combat'].map((name) => sheetOf(contentOf(all, name)).rows);
  const [old, tables] = [rowsIn(before), rowsIn(files)];
  const has = (label: string | null, table: number): boolean =>
    tables[table]?.some((row) => row.label === label) === true;
  const features = (content.features as Feature[]).flatMap((feature): Feature[] => {
    const was = pairOf(feature.row ?? feature.name);
    const [movement = null, combat = null] = was.map((label, table) => (has(label, table) ? label : null));
    if (movement === was[0] && combat === was[1]) return [feature];
    return movement === null && combat === null ? [] : [{ ...feature, row: [movement, combat] }];
  });
  // Only a game file can say in which weather such a row holds.
  const seasonal = (tables[0] ?? [])
    .filter(({ cells }) => cells.includes(CANNOT_OCCUR))
    .map(({ label }) => foldName(label));
  const added: Feature[] = [];
  for (const [table, rows] of tables.entries()) {
    for (const row of rows) {
      const uses = ({ name, row: usual = name, frozen = usual, icePak = usual, on = {} }: Feature): boolean =>
        [usual, frozen, icePak, ...Object.values(on)].some((labels) => pairOf(labels)[table] === row.label);
      const isOld = old[table]?.some(({ label }) => label === row.label) === true;
      const hasNoCost = table === 0 && row.cells.includes(OTHER_TERRAIN);
      if (isOld || hasNoCost || features.some(uses) || seasonal.includes(foldName(row.label))) continue;
      const namesake = matchNamed(row.label, features);
      const [movement, combat] = namesake ? pairOf(namesake.row ?? namesake.name) : [null, null];
      const feature: Feature = {
        ...(namesake ?? { id: idOf(row.label), name: row.label, kind: kindOf(row) }),
        row: table === 0 ? [row.label, combat] : [movement, row.label],
      };
      if (!namesake) added.push(feature);
      features.splice(namesake ? features.indexOf(namesake) : features.length, 1, feature);
    }
  }
  const notes = TERRAIN_KINDS.flatMap((kind) => {
    const names = added.filter((feature) => feature.kind === kind).map(({ name }) => name);
    return names.length > 0
      ? `New, and taken for ${KIND_NAMES[kind].toLowerCase()}: ${listText(names)}.`
      : [];
  });
  return { files: { ...files, 'terrain-features': { ...content, features } }, notes };
}
