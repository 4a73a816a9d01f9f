// What a schema finds wrong with a table, in words for the player who typed it.
import * as v from 'valibot';

type Issue = v.BaseIssue<unknown>;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list in brackets, such as [1, 2]',
  Object: 'a group of "name: value" lines',
};

function wantedText({ type, expected, requirement }: Issue): string {
  const figure = String(requirement);
  const sizes: Readonly<Record<string, string>> = {
    integer: 'be a whole number',
    non_empty: 'not be empty',
    min_length: `have at least ${figure}`,
    max_length: `have at most ${figure}`,
    length: `have exactly ${figure}`,
    min_value: `be at least ${figure}`,
    max_value: `be at most ${figure}`,
  };
  if (type === 'regex' || expected === null) return sizes[type] ?? 'be written in another way';
  const choices = expected.replace(/^\((.*)\)$/, '$1').split(' | ');
  return sizes[type] ?? `be ${choices.map((choice) => KINDS[choice] ?? choice).join(' or ')}`;
}

/** The message for an issue whose schema has none of its own. */
export const plainMessage = (issue: Issue): string => `should ${wantedText(issue)}`;

const headed = v.object({ columns: v.array(v.unknown()) });
const named = v.object({ name: v.string() });
const identified = v.object({ id: v.string() });

/** `row 6-8`, `column Pax`; an item of a list goes by its name, or else its number. */
function placesOf(path: readonly v.IssuePathItem[]): string[] {
  return path.flatMap(({ key, value }, i) => {
    if (key === 'rows' && typeof path[i + 1]?.key === 'string') return [];
    if (typeof key !== 'number') return path[i - 1]?.key === 'rows' ? `row ${String(key)}` : String(key);
    const table = path[i - 2]?.key === 'rows' ? path[i - 2]?.input : undefined;
    if (v.is(headed, table) && key < table.columns.length) return `column ${String(table.columns[key])}`;
    if (v.is(named, value)) return value.name;
    return v.is(identified, value) ? value.id : `item ${key + 1}`;
  });
}

function causeOf({ path, expected, input, message }: Issue): string {
  if (path?.at(-1)?.origin === 'key' && input === undefined) return 'is missing';
  if (expected === 'never')
    return 'is nothing that belongs here; check its spelling and how far it is indented';
  if (input === null) return `is empty, and ${message}`;
  const shown = typeof input === 'string' || typeof input === 'number';
  return shown && /^(should|is) /.test(message)
    ? `${JSON.stringify(input).slice(0, 60)} ${message}`
    : message;
}

export const faultText = (issue: Issue): string => [...placesOf(issue.path ?? []), causeOf(issue)].join(': ');
