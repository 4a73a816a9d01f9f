// The two pasted terrain tables.
import { unique } from '../../kernel/lists.ts';
import { foldName, splitList } from '../../kernel/names.ts';
import { OWN, without } from '../corrections/written.ts';
import type { GameFiles } from '../game.ts';
import { idOf } from '../steps/read-rows.ts';
import { CANNOT_OCCUR, OTHER_TERRAIN, SPLIT } from '../terrain/movement.ts';
import { MOBILITIES, MOBILITY_NAMES } from '../terrain/terrain.ts';
import { COMBAT_HEADS, LINE_NAMES } from '../terrain/words.ts';
import type { Reader } from './cells.ts';
import { among, contentOf, isOneName, labelsOf, readName, sheetOf, withSheet } from './shape.ts';
import type { Content, TableKind, PasteOptions, Shape, Sheet } from './shape.ts';
import { linkFeatures, linkGrounds } from './terrain-links.ts';

const TYPES = MOBILITIES.map((id) => MOBILITY_NAMES[id]);

const DECIMALS: Readonly<Record<string, string>> = { '5': '1/2', '50': '1/2', '25': '1/4', '33': '1/3' };

const withFractions = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?:^|\D)[½⅓¼¾]/g, (sign) => sign.normalize('NFKC'))
    .replaceAll('⁄', '/')
    .replace(
      /(^|[^\d.,])0?[.,](\d+)/g,
      (all, before: string, digits: string) => before + (DECIMALS[digits] ?? all),
    );

const WORDS = ['All', 'P', 'ne', CANNOT_OCCUR, OTHER_TERRAIN];
const wordIn: Reader = (text) => WORDS.find((word) => word.toLowerCase() === text.replace('n/a', 'na'));

const readCost: Reader = (text) => {
  const [, costs = '', mark = ''] = /^(.*?)(\**)$/.exec(withFractions(text)) ?? [];
  const read = costs
    .split(/ ?- ?/)
    .map((cost) => wordIn(cost) ?? /^\+?(?:0|[1-9]\d?)(?:\/[1-9])?$/.exec(cost)?.[0]);
  return read.length > 2 || read.includes(undefined) ? undefined : read.join(SPLIT) + mark;
};

const lineNamed = among([...Object.values(LINE_NAMES), 'P', OTHER_TERRAIN]);

const readLine: Reader = (text) =>
  lineNamed(text.replace(/^v\b\.?/i, 'Very').replace(/^(?:x|ex|ext|extr)\b\.?/i, 'Extremely'));

const readEffect: Reader = (text) => {
  const effect = withFractions(text).replace('×', 'x').replaceAll(' ', '');
  if (effect === 'p') return 'P';
  return /^(?:ot|[-?]|\[x\d(?:\/[1-9])?\**\]\**|x\d(?:\/[1-9])?\**)$/.test(effect) ? effect : undefined;
};

const mobilityIn = (text: string): string | undefined =>
  TYPES.find((type) => foldName(type) === foldName(text));

const blocksOf = (columns: readonly string[]): string[] =>
  columns.length === TYPES.length ? [] : unique(columns.map((head) => head.replace(/ ?\S+$/, '')));

/** `Track Truck Leg` for each weather, whose names stand in the line above. */
function twoLineHeads(old: Sheet, anew: boolean): Shape['heads'] {
  return (cells, above) => {
    const types = cells.slice(cells.findIndex(mobilityIn)).map(mobilityIn);
    if (types.length <= TYPES.length && old.columns.length <= TYPES.length) return undefined;
    if (types.length % TYPES.length > 0 || types.includes(undefined)) return undefined;
    const known = among(blocksOf(old.columns));
    const names = splitList(
      above,
      (text) => known(text) !== undefined || (anew ? isOneName(text) : !text.includes(' ')),
    );
    const blocks = names.slice(-types.length / TYPES.length);
    if (anew && types.length === TYPES.length) return undefined;
    return types.map((type = '', i) => `${blocks[Math.floor(i / TYPES.length)] ?? ''} ${type}`.trim());
  };
}

function movementShape(
  old: Sheet,
  anew: boolean,
): Pick<Shape, 'head' | 'heads' | 'cell' | 'spread' | 'same'> {
  const newHead: Reader = (text) => {
    const [, block = '', last = ''] = /^(?:(.*) )?(\S+)$/.exec(text) ?? [];
    const type = mobilityIn(last);
    const isBlock =
      isOneName(block) && !block.split(' ').some((word) => mobilityIn(word) ?? /type|terrain/i.test(word));
    return type && isBlock ? `${block} ${type}`.trim() : undefined;
  };
  return {
    head: anew ? newHead : among(old.columns),
    heads: twoLineHeads(old, anew),
    cell: readCost,
    // One NA is printed across the three columns of a weather.
    spread: (cells) => {
      const written = cells.filter(Boolean);
      const across = written.filter((cell) => readCost(cell) === CANNOT_OCCUR).length;
      const once = written.length % TYPES.length > 0 || (across % TYPES.length > 0 && across > 0);
      return once && across > 0
        ? written.flatMap((cell) => (readCost(cell) === CANNOT_OCCUR ? TYPES.map(() => cell) : cell))
        : cells;
    },
    // A spreadsheet drops the sign of +3.
    same: (a, b) => a === `+${b}`,
  };
}

const COMBAT_SHAPE: Pick<Shape, 'head' | 'cell'> = {
  head: among(COMBAT_HEADS, (text) =>
    foldName(text)
      .replace(/^line$/, 'combatline')
      .replace('armour', 'armor'),
  ),
  cell: (text, column) => (column === COMBAT_HEADS[0] ? readLine(text) : readEffect(text)),
};

export function terrainKind(files: GameFiles, name: string, options: PasteOptions): TableKind {
  const content = contentOf(files, name);
  const old = sheetOf(content);
  const anew = options.anew === true || old.rows.length === 0;
  const isMovement = name === 'terrain-movement';
  const known = among(labelsOf(old));
  const write: TableKind['write'] = (table) => {
    let fresh: Content = withSheet(content, table);
    if (anew) {
      const blocks = blocksOf(table.columns).map((block) => ({ id: idOf(block), name: block }));
      const same = old.columns.join() === table.columns.join();
      fresh = {
        ...(same ? fresh : without(fresh, 'blocks', 'supply')),
        ...OWN,
        ...(isMovement && !same && blocks.length > 0 && { blocks }),
      };
    }
    const tables = {
      'terrain-movement': { ...OWN, columns: TYPES, rows: {} },
      'terrain-combat': { ...OWN, columns: COMBAT_HEADS, rows: {} },
      ...files,
      [name]: fresh,
    };
    return linkFeatures(files, anew ? linkGrounds(tables) : tables);
  };
  return {
    title: `Terrain Effects on ${isMovement ? 'Movement' : 'Combat'}`,
    corner: 'Terrain',
    write,
    shape: {
      old,
      anew,
      label: (text) => known(text) ?? readName(text),
      freeLabels: true,
      ...(isMovement ? movementShape(old, anew) : COMBAT_SHAPE),
      wants: {
        label: 'the name of a terrain',
        cell: isMovement
          ? 'a cost like 2, 1/2, +3, All or P'
          : 'a line like Very Close, or a multiplier like [x1/2]',
      },
    },
  };
}
