/** Does the work once for each key. Keys are compared as `Map` keys are, and are the input unless `keyOf` says. */
export function memo<Input, Value>(
  work: (input: Input) => Value,
  keyOf: (input: Input) => unknown = (input) => input,
): (input: Input) => Value {
  const values = new Map<unknown, Value>();
  return (input) => {
    const key = keyOf(input);
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = work(input);
    values.set(key, value);
    return value;
  };
}

/** The same for as long as the key lives. Whatever else `work` is given must follow from the key. */
export function weakMemo<Key extends object, More extends unknown[], Value>(
  work: (key: Key, ...more: More) => Value,
): (key: Key, ...more: More) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...more) => {
    const value = values.get(key) ?? work(key, ...more);
    values.set(key, value);
    return value;
  };
}
