// The one parser of the game's short notation.
import { range } from '../../kernel/lists.ts';
import type { Piece } from './schedule.ts';
import { allegianceIn, type Allegiance, type Vocabulary } from './vocabulary.ts';

export const VALUES = String.raw`(?:\d+|\(\d+\))-\d-(?:\d+|rr)`;
export const ITEM = new RegExp(String.raw`^(?:([1-9]\d?)x )?(?:(${VALUES}) )?(.+?)(?: \(([^()]+)\))?$`);
export const MEMBER = new RegExp(`^(?:(${VALUES}) )?(.*)$`);
const DESIGNATION = /^[\p{L}\d][\p{L}\d./-]*(?: [\p{L}\d][\p{L}\d./-]*){0,2}$/u;
const WEAKENED = / less (one|[1-9]) steps?$/;

/** Replaces whole words that the booklet spells in more than one way. */
function respell({ spellings }: Vocabulary, item: string): string {
  return Object.entries(spellings).reduce((text, [printed, read]) => {
    if (!text.includes(printed)) return text;
    const escaped = printed.replace(/[^\w ,-]/g, '\\$&');
    return text.replace(
      new RegExp(`(^|[^\\w/])${escaped}(?!\\w)`, 'g'),
      (_, before: string) => before + read,
    );
  }, item);
}

function checkDesignation(vocabulary: Vocabulary, designation: string): string {
  const ownWords = designation.split(' ').filter((word) => vocabulary.sizes.includes(word));
  // `4 SS/2 Bde` names a parent; any other size word is a type that went unrecognised.
  const typeLike = ownWords.length > 0 && !/\/\d+ \w+$/.test(designation);
  if (!DESIGNATION.test(designation) || typeLike) {
    throw new Error(`"${designation}" is neither a designation nor a known type`);
  }
  return designation;
}

/** Splits off the longest known type that ends `text`. */
function splitType(vocabulary: Vocabulary, text: string): { before: string[]; type: string } | undefined {
  const words = text.split(' ');
  const at = words.findIndex((_, i) => Object.hasOwn(vocabulary.types, words.slice(i).join(' ')));
  return at < 0 ? undefined : { before: words.slice(0, at), type: words.slice(at).join(' ') };
}

/** `I/6, II/6 Pz Bn, Organic Truck`: a bare designation takes the next type. */
function parseMembers(vocabulary: Vocabulary, formation: string, whose: Allegiance, list: string): Piece[] {
  if (list === 'all') {
    const type = splitType(vocabulary, formation)?.type;
    if (!type) throw new Error(`the name ${formation} does not end in a known type`);
    return [{ type, ...whose, formation, all: true }];
  }
  let shared: string | undefined;
  const members = list.split(', ').toReversed();
  return members
    .map((member): Piece => {
      const [, values, text = ''] = MEMBER.exec(member) ?? [];
      const split = splitType(vocabulary, text);
      const type = split?.type ?? shared;
      if (!type) throw new Error(`"${member}" has no known type`);
      if (vocabulary.types[type]?.kind !== 'ground') throw new Error(`${type} cannot be part of a formation`);
      const designation = split ? split.before.join(' ') : text;
      shared = designation ? type : undefined;
      return {
        type,
        ...whose,
        formation,
        ...((!split || designation) && { designation: checkDesignation(vocabulary, designation) }),
        ...(values && { values }),
      };
    })
    .toReversed();
}

/** `Hun Sec Div`, `6 Rum Corps HQ`, `Dora RR Gun Bn`, `It SM.81`. */
function parseHead(vocabulary: Vocabulary, head: string): Piece {
  const split = splitType(vocabulary, head);
  if (!split) throw new Error(`"${head}" is not a known type or formation`);
  let { before, type } = split;
  // A type can start with a nation's prefix. That word belongs to the type only after another prefix.
  const [first = '', ...rest] = type.split(' ');
  if (
    before.length === 0 &&
    allegianceIn(vocabulary, first).nation &&
    splitType(vocabulary, rest.join(' '))
  ) {
    [before, type] = [[first], rest.join(' ')];
  }
  const last = before.at(-1) ?? '';
  const prefixed =
    vocabulary.branches.includes(last) || vocabulary.nations.some(({ prefix }) => prefix === last);
  const designation = (prefixed ? before.slice(0, -1) : before).join(' ');
  const { branch } = allegianceIn(vocabulary, type);
  return {
    type,
    ...(branch && { branch }),
    ...(prefixed && allegianceIn(vocabulary, last)),
    ...(designation && { designation: checkDesignation(vocabulary, designation), leading: true }),
  };
}

/** `62, 294`, `385 less one step, 387` or `111, less one step`. */
function parseDesignations(vocabulary: Vocabulary, piece: Piece, list: string): Piece[] {
  return list
    .replaceAll(', less ', ' less ')
    .split(', ')
    .map((name) => {
      const steps = Number(WEAKENED.exec(name)?.[1]?.replace('one', '1'));
      return {
        ...piece,
        designation: checkDesignation(vocabulary, name.replace(WEAKENED, '')),
        ...(steps === 1 && { lessOneStep: true }),
        ...(steps > 1 && { lessSteps: steps }),
      };
    });
}

/** `3 Truck Points` is `3x Truck Point`. */
export const withTimes = (item: string): string =>
  item.replace(
    /^(?:(\d+)x? )?(SP|.*(?:Point|Marker|Repl))s?$/,
    (_, count: string | undefined, name: string) => (count ? `${count}x ${name}` : name),
  );

/** Turns one item, such as `20-4-3 Inf Div (62, 294, 298)`, into a piece for each counter. */
export function parseItem(vocabulary: Vocabulary, item: string): Piece[] {
  const [, times, values, head = '', list] = ITEM.exec(withTimes(respell(vocabulary, item))) ?? [];
  const whose = vocabulary.formations.get(head);
  if (whose) {
    if (times || values || !list) throw new Error('a formation takes only a list of counters, or "(all)"');
    return parseMembers(vocabulary, head, whose, list);
  }
  const piece = { ...parseHead(vocabulary, head), ...(values && { values }) };
  const kind = vocabulary.types[piece.type]?.kind;
  if (piece.leading && (kind !== 'ground' || values || times || list)) {
    throw new Error(`"${head}" is not a known type or formation`);
  }
  if (values && kind !== 'ground') throw new Error(`${piece.type} takes no values`);
  const copies = (one: Piece): Piece[] => range(1, Number(times ?? 1)).map(() => one);
  if (!list) return copies(piece);
  if (list === 'all' && !times) return [{ ...piece, all: true }];
  if (list === 'reduced' && kind === 'air') return copies({ ...piece, reduced: true });
  if (kind !== 'ground' || list === 'reduced' || list === 'all')
    throw new Error(`"(${list})" does not fit ${head}`);
  const pieces = parseDesignations(vocabulary, piece, list);
  if (times && Number(times) !== pieces.length) throw new Error(`says ${times}x but names ${pieces.length}`);
  return pieces;
}
