/** A list with one item switched on or off. */
export function toggled<T>(items: readonly T[], item: T, on: boolean): T[] {
  const others = items.filter((other) => other !== item);
  return on ? [...others, item] : others;
}
