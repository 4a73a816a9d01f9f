/** `1 turn`, `2 turns`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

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

/** Replaces control and direction codes, so that users' text cannot drive a terminal. Keeps line breaks. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');
}
