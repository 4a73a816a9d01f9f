import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import { memo } from '../src/kernel/memo.ts';
import { within } from '../src/kernel/table.ts';
import type { Game } from '../src/ocs/game.ts';
import { loadGame } from '../src/ocs/load-game.ts';
import type { Side } from '../src/ocs/side.ts';

const REQUEST = /^(.*\/game\.yaml)\?shipped=(title|game|outline|start|schedules|reference|files|text)$/;

const tableName = (path: string): string => path.replaceAll('\\', '/').replace(/\.yaml$/, '');

/** The game's own file first, then those beside it, then the sides' folders. */
const rank = (name: string): number => (name === 'game' ? 0 : name.split('/').length);

function compile(folder: string): { paths: string[]; game: Game; parts: Record<string, unknown> } {
  const tables = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => ({ name: tableName(path), path: join(folder, path) }))
    .sort((a, b) => rank(a.name) - rank(b.name) || a.name.localeCompare(b.name, 'en'))
    .map((table) => ({ ...table, text: readFileSync(table.path, 'utf8') }));
  return within(`tables/${basename(folder)}`, () => {
    const files = Object.fromEntries(
      tables.map(({ name, text }) => [name, within(name, (): unknown => parse(text))]),
    );
    const { reference, ...game } = loadGame(files);
    if (game.id !== basename(folder)) throw new Error(`the folder should be called ${game.id}`);
    const title = { id: game.id, name: game.name, aliases: game.aliases, first: game.turns[0] };
    // As one file, with the tables' comments and layout.
    const text = tables.map((table) => `${table.name}:\n${table.text.replace(/^(?=.)/gm, '  ')}`).join('\n');
    const apart = game.sides.filter(({ id, schedule }) => schedule && !game.keep.includes(id));
    const schedules = Object.fromEntries(apart.map(({ id, schedule }) => [id, schedule]));
    return {
      paths: tables.map(({ path }) => path),
      game,
      parts: { title, outline: keeping(game, []), schedules, reference, files, text },
    };
  });
}

/** The game with only these sides' orders of arrival. */
function keeping(game: Game, keep: readonly string[]): Game {
  const lean = ({ schedule, ...side }: Side): Side =>
    schedule && !keep.includes(side.id) ? { ...side, scheduleApart: true } : { ...side, schedule };
  const [first, ...others] = game.sides;
  return { ...game, sides: [lean(first), ...others.map(lean)] };
}

const parsing = (value: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** An order of arrival is nine tenths of its game and most look-ups never read it, so it is parsed when first wanted. */
function gameCode({ sides, ...game }: Game): string {
  const sideCodes = sides.map(({ schedule, ...side }, i) => {
    const getter = schedule ? `get schedule() { return (schedules[${i}] ??= ${parsing(schedule)}); }` : '';
    return `{ ...${parsing(side)}, ${getter} }`;
  });
  return `{ const schedules = []; return { ...${parsing(game)}, sides: [${sideCodes.join()}] }; }`;
}

/**
 * Makes each folder of `tables/` that has a `game.yaml` a shipped game. `game.yaml?shipped=PART` is a function
 * that gives that part. So a bad table fails the build, and a shipped game needs no parser or schema to open.
 */
export function shippedGames(): Plugin {
  let compiled = memo(compile);
  return {
    name: 'shipped-games',
    enforce: 'pre',
    watchChange() {
      compiled = memo(compile);
    },
    load(id) {
      const [, file, part = ''] = REQUEST.exec(id) ?? [];
      if (file === undefined) return null;
      const { paths, game, parts } = compiled(dirname(file));
      for (const path of paths) this.addWatchFile(path);
      const played = { game, start: keeping(game, game.keep) }[part];
      const code = `export default () => ${played ? gameCode(played) : parsing(parts[part])};`;
      return { code, moduleType: 'js' };
    },
  };
}
