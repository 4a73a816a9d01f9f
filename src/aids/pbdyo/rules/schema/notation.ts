import { range } from '../../../../kernel/lists.ts';

/** Counters of one kind in a group. */
export interface Unit {
  readonly name: string;
  readonly count: number;
  /** How many groups earn this weapon once. */
  readonly availability?: number | 'lost';
}

/** A group that counts towards a need; only one of its variants, if that is given. */
interface Supporter {
  readonly group: string;
  readonly variant?: number;
}

/** Each copy bought needs `count` groups from `pool`. */
export interface Need {
  readonly count: number;
  readonly pool: readonly Supporter[];
  /** The pool as printed, such as `I1:3`. */
  readonly label: string;
}

/** Any one of several needs will do. With none, the purchase is unrestricted. */
export type Condition = readonly Need[] | 'barred' | 'single';

/** Each group's id, with the composition of each of its variants. */
export type Compositions = ReadonlyMap<string, readonly string[]>;

export const splitVariants = (cell: string): string[] => cell.split(' / ');

/** Reads `4-4-7 x3 + LMG^2 x1`, or an artillery module, which has no count. */
export function parseUnits(text: string): Unit[] {
  if (/^\d+\+ .*OBA \[[^\]]+\]$/.test(text)) return [{ name: text, count: 1 }];
  return text.split(' + ').map((item) => {
    const [, name, mark, count] = /^([^^]+?)(?:\^([1-9]|\?))? x([1-9])$/.exec(item) ?? [];
    if (name === undefined) throw new Error(`"${item}" is not like "4-4-7 x3" or "LMG^2 x1"`);
    const unit = { name, count: Number(count) };
    return mark === undefined ? unit : { ...unit, availability: mark === '?' ? 'lost' : Number(mark) };
  });
}

function parseSupporters(text: string, known: Compositions): Supporter[] {
  const [, type, first, last = first, only] = /^([A-Z])(\d+)(?::(\d+)|\((\w+) only\))?$/.exec(text) ?? [];
  const numbers = range(Number(first), Number(last));
  if (type === undefined || numbers.length === 0) throw new Error(`"${text}" is not like I1 or I1:3`);
  return numbers.map((number) => {
    const group = `${type}${number}`;
    const variants = known.get(group);
    if (!variants) throw new Error(`it needs ${group}, which is not in the list`);
    if (only === undefined) return { group };
    const variant = variants.findIndex((composition) => composition.includes(only));
    if (variant < 0) throw new Error(`${group} has no variant with "${only}"`);
    return { group, variant };
  });
}

/** Reads `NA`, `-`, `1`, `4 x I1:3`, `4 x (I1+I3)` or `2 x G6 or 1 x G12`. */
export function parseCondition(text: string, known: Compositions): Condition {
  if (text === 'NA') return 'barred';
  if (text === '1') return 'single';
  if (text === '-') return [];
  return text.split(' or ').map((need) => {
    const [, count, label] = /^([1-9]\d*) x (.+)$/.exec(need) ?? [];
    if (label === undefined) throw new Error(`"${need}" is not NA, -, 1 or like "4 x I1:3"`);
    const parts = label.replace(/^\((.+)\)$/, '$1').split('+');
    return { count: Number(count), label, pool: parts.flatMap((part) => parseSupporters(part, known)) };
  });
}
