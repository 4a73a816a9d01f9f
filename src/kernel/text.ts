/** `1 turn`, `2 turns`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `+2`, `-1`, `+0`. */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** `a, b and c`. */
export function listText(items: readonly string[], word = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1) ?? ''}`;
}

/** A probability as a percentage that never rounds a possible thing to 0% or an unsure one to 100%. */
export function percent(probability: number): string {
  const rounding = 1e-12;
  if (probability > 0 && probability < 0.005) return '<1%';
  if (probability >= 0.995 && probability < 1 - rounding) return '>99%';
  return `${Math.round(probability * 100)}%`;
}

/** Drops the unseen marks of writing direction, which would reorder the words that stand around the text. */
export const withoutDirection = (text: string): string => text.replace(/\p{Bidi_Control}/gu, '');

/** Replaces control and direction codes, so that users' text cannot drive a terminal. Keeps line breaks. */
export function printable(text: string): string {
  return withoutDirection(
    text.replace(/\r\n?/g, '\n').replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '),
  );
}

/** One UTF-16 unit as JSON's `\u00df`. */
export const unicodeEscape = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow one another. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The Arabic decimal point, comma and semicolon, the ideographic comma and stop, and the minus sign. */
const SIGNS: Readonly<Record<string, string>> = {
  '\u066b': '.',
  '\u060c': ',',
  '\u061b': ';',
  '\u3001': ',',
  '\u3002': '.',
  '\u2212': '-',
};

/** Typed text with the digits and signs of any keyboard as ASCII. Whatever reads a number starts here. */
export function plainDigits(text: string): string {
  return withoutDirection(text).replace(/\P{ASCII}/gu, (char) => {
    if (/\p{Nd}/u.test(char)) return digitValue(char);
    // Only the full-width forms are normalized: 3½ must not become 31/2.
    return SIGNS[char] ?? (/[\uff01-\uff5e]/.test(char) ? char.normalize('NFKC') : char);
  });
}
