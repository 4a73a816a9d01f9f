// A pasted weather table: the game's, or one for a single zone with its own bands of dates.
import { range } from '../../kernel/lists.ts';
import { findById, foldName, matchNamed, type Named } from '../../kernel/names.ts';
import { capitalised, listText } from '../../kernel/text.ts';
import { OWN, without } from '../corrections/written.ts';
import { parseMonth } from '../dates.ts';
import type { Game, GameFiles } from '../game.ts';
import { idOf } from '../steps/read-rows.ts';
import { parseDays } from '../weather/read-table.ts';
import { PARTS, statesOf, type Part, type WeatherTable } from '../weather/weather.ts';
import { bandKey, readBand, type Reader } from './cells.ts';
import { diceFor } from './dice.ts';
import { cellAt } from './merge.ts';
import { refuse } from './read-sheet.ts';
import { among, contentOf, labelsOf, readName, sheetOf, withSheet } from './shape.ts';
import type { Content, TableKind, PasteOptions, Shape, Sheet } from './shape.ts';
import { linkGrounds } from './terrain-links.ts';

const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const DAYS = new RegExp(`^([a-z]+)(?: ${DAY}(?:-${DAY})?)?(?:(?:-| through )([a-z]+)(?: ${DAY})?)?$`);

/** `OCT 12 – 19`, `12-19 Oct` or `26 Sep to 1 Oct`, month first. `Oct-12` and `12-Oct` are a spreadsheet's dates. */
const readDays: Reader = (text) => {
  const label = text
    .toLowerCase()
    .replace(/\.|(?<digit>\d)(?:st|nd|rd|th)\b/g, '$<digit>')
    .replace(/ ?- ?| to /g, '-')
    .replace(' thru ', ' through ')
    .replace(
      /^(\d+(?:-\d+)?) ([a-z]+)(?:-(\d+) ([a-z]+))?$/,
      (_, days: string, month: string, day?: string, next?: string) =>
        day === undefined ? `${month} ${days}` : `${month} ${days}-${next ?? ''} ${day}`,
    );
  const [, from = '', to = from] = DAYS.exec(label) ?? [];
  if (!parseMonth(from) || !parseMonth(to)) return undefined;
  const [first, last] = parseDays(label);
  if (from === to && last < first) return undefined;
  return label.replace(/[a-z]+/g, (word) => (word === 'through' ? word : capitalised(word)));
};

function daysIn(label: string): number[] {
  const days = readDays(label);
  if (days === undefined) return [];
  const [first, last] = parseDays(days);
  return first <= last ? range(first, last) : [...range(first, 1231), ...range(101, last)];
}

const readCell: Reader = (text) =>
  text === '-' ? text : /^auto(matic)?$/i.test(text) ? 'Auto' : readBand(text);

type State = Named & { readonly part: Part };

const statesIn = ({ weather }: Game): State[] =>
  PARTS.flatMap((part) =>
    statesOf(weather, part).map(({ id, name, aliases = [] }) => ({
      id,
      name,
      part,
      aliases: [...aliases, `${name} ${part}`, ...(id === 'none' ? ['No flight'] : [])],
    })),
  );

function shapeOf(game: Game, old: Sheet, anew: boolean): Shape {
  const states = statesIn(game);
  const stateKey: Reader = (text) => {
    const state = matchNamed(text, states);
    return state && `${state.part} ${state.id}`;
  };
  const ground: Reader = (text) => matchNamed(text, game.weather.grounds)?.name;
  const known = among(labelsOf(old), (text) => ground(text) ?? (daysIn(text).join() || undefined));
  const isBand = (cell: string): boolean => readBand(cell) === cell;
  return {
    old,
    anew,
    head: anew ? readName : among(old.columns, stateKey),
    label: (text) => known(text) ?? readDays(text) ?? (labelsOf(old).some(ground) ? ground(text) : undefined),
    cell: readCell,
    blank: '-',
    covers: daysIn,
    same: (a, b) => isBand(a) && isBand(b) && bandKey(a) === bandKey(b),
    wants: { label: 'dates like Oct 12-19', cell: 'a roll like 1-3, Auto or a dash' },
  };
}

const FLIGHTS = /^(?:limited|ltd|none|restricted|grounded|full)$|flight|flying/i;

/** A new table's states. One that the game has already keeps its effects. */
function statesFor(game: Game, content: Content | undefined, heads: readonly string[]): [Part, Named][] {
  const hasFlights = heads.some((head) => FLIGHTS.test(head));
  return heads.map((head) => {
    const known = matchNamed(head, statesIn(game));
    const isFlight =
      foldName(head) === 'normal'
        ? hasFlights && !heads.some((other) => /^normal flight$/i.test(other))
        : FLIGHTS.test(head);
    const part = foldName(head) !== 'normal' && known ? known.part : isFlight ? 'flight' : 'ground';
    const written = (content?.[`${part}s`] as Named[] | undefined)?.find(
      ({ id }) => known?.part === part && id === known.id,
    );
    if (written)
      return [
        part,
        { ...written, ...(!matchNamed(head, [written]) && { aliases: [...(written.aliases ?? []), head] }) },
      ];
    const name = head.replace(/ (?:flight|ground)$/i, '');
    return [part, { id: idOf(name), name }];
  });
}

function diceOf({ rows }: Sheet, parts: readonly Part[]): Partial<Record<Part, string>> {
  const bands = (part: Part): string[] =>
    rows.flatMap(({ cells }) => cells.filter((cell, i) => parts[i] === part && readBand(cell) !== undefined));
  return Object.fromEntries(parts.map((part) => [part, diceFor(bands(part))]));
}

/** The engine would never read such a cell, so it is a slip. */
function checkReach({ columns, rows }: Sheet, game: Game, dice: Partial<Record<Part, string>>): void {
  const faults = rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, i) => {
      const hand = dice[matchNamed(columns[i] ?? '', statesIn(game))?.part ?? 'ground'] ?? '';
      const [count = 0, faces = 0] = hand.split('d').map(Number);
      const beyond = (cell.match(/\d+/g) ?? []).some(
        (roll) => Number(roll) > count * faces || Number(roll) < count,
      );
      return faces > 0 && beyond
        ? `Row ${label}, column ${columns[i] ?? ''}: ${hand} cannot roll ${cell}.`
        : [];
    }),
  );
  if (faults.length > 0) refuse(faults);
}

const diceIn = (content: Content | undefined): Partial<Record<Part, string>> => content?.dice ?? {};

export function weatherKind(files: GameFiles, game: Game, name: string, options: PasteOptions): TableKind {
  const content = contentOf(files, name);
  const old = sheetOf(content);
  const anew = old.rows.length === 0 || (options.anew === true && name === 'weather');
  const write: TableKind['write'] = (table, pasted) => {
    if (!anew) {
      checkReach(pasted, game, diceIn(content));
      return { files: { ...files, [name]: withSheet(content, table) } };
    }
    const states = statesFor(game, content, table.columns);
    const dice = diceOf(
      table,
      states.map(([part]) => part),
    );
    const lists = PARTS.map(
      (part) => [part, states.flatMap(([own, state]) => (own === part ? state : []))] as const,
    ).filter(([, list]) => list.length > 0);
    // States that were only there to pick from go. Those that another table rolls stay.
    const rest =
      content && (game.weather.tables.length > 1 ? content : without(content, 'grounds', 'flights'));
    const weather = {
      ...withSheet(rest, table),
      ...OWN,
      dice,
      ...Object.fromEntries(lists.map(([part, list]) => [`${part}s`, list])),
    };
    return {
      files: linkGrounds({ ...files, weather }),
      notes: lists.map(
        ([part, list]) =>
          `${capitalised(part)}, by ${dice[part] ?? ''}: ${listText(list.map((state) => state.name))}.`,
      ),
    };
  };
  return { title: content?.title ?? 'Weather', corner: 'Turns', shape: shapeOf(game, old, anew), write };
}

export const zoneOwnTable = ({ weather }: Game, zone: string): WeatherTable | undefined =>
  weather.tables.find((table) => table.zone === zone && table.scenario === undefined);

/** A zone's own table, made afresh. It has just the pasted rows, and the game's table holds on the other turns. */
export function zoneKind(
  files: GameFiles,
  game: Game,
  zoneId: string,
  name = `weather-${zoneId}`,
): TableKind {
  const zone = findById(zoneId, game.zones, 'zone');
  const main = contentOf(files, 'weather');
  const old = sheetOf(main);
  if (old.rows.length === 0) refuse(['The game needs a weather table before a zone can have its own.']);
  const title = `${zone.name} weather`;
  const partOf = (head: string): Part | undefined => matchNamed(head, statesIn(game))?.part;
  // A state that is left out cannot happen, unless all of its kind are.
  const apart = (pasted: Sheet): Sheet => {
    const columns = old.columns.filter((head) => pasted.columns.map(partOf).includes(partOf(head)));
    const cells = (label: string): string[] => columns.map((head) => cellAt(pasted, label, head) ?? '-');
    return { columns, rows: labelsOf(pasted).map((label) => ({ label, cells: cells(label) })) };
  };
  const write: TableKind['write'] = (pasted) => {
    const parts = pasted.columns.map(partOf);
    const dice = Object.fromEntries(
      Object.entries(diceIn(main)).filter(([part]) => parts.some((one) => one === part)),
    );
    checkReach(pasted, game, dice);
    const table = withSheet({ ...OWN, title, zone: zone.id, dice }, pasted);
    return {
      files: { ...files, [name]: table },
      notes: [`Where this table is silent, the ${zone.name} goes by the game's.`],
    };
  };
  return { title, corner: 'Turns', shape: { ...shapeOf(game, old, false), apart }, write };
}
