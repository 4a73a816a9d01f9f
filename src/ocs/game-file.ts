// A whole game as one YAML text that a player can edit. The app and the command line load this only when they need it.
import { Document, isAlias, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type { Node, Pair, YAMLError } from 'yaml';
import { decodeFile } from '../kernel/decode.ts';
import { InputError } from '../kernel/errors.ts';
import { TableFaults } from '../kernel/table.ts';
import type { GameFiles } from './game.ts';

/** The largest shipped game takes a fifth of the size. An alias repeats a part, so a few can stand for billions. */
const LIMITS = { bytes: 1_000_000, aliases: 50, nesting: 16 };

export const MOST_BYTES = LIMITS.bytes;

/** Follows a list of a game file's faults. */
export const UNCHECKED =
  'What rests on a faulty table is not checked until that is mended, so check again afterwards.';

const HEAD = `# A game for Adjutant. Change it in any text editor; "adjutant game check FILE" names its faults.
# Each name at the left margin is one table. Indent with spaces, never with tabs.
# A row is its roll and then its cells, one for each of the table's columns:  6-8: [3, 4, '-']
# Put quotes around a lone dash, and around text that has a colon or a comma in it.
# In a table that you have changed, write "confidence: own". What follows a # is a comment.

`;

/** The file for a game's tables that are already written as YAML. */
export const withEditingHelp = (tables: string): string => HEAD + tables;

/** The file of a player's own game, with each row on one line. */
export function formatGameFile(files: GameFiles): string {
  const document = new Document(files, { aliasDuplicateObjects: false });
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return withEditingHelp(document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}

const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'it is indented with a tab; use spaces',
  BAD_INDENT: 'it does not line up with the lines above it, or a ] or } is missing before it',
  MISSING_CHAR: 'a closing quote or bracket, a comma or a colon is missing here or just above',
  BLOCK_AS_IMPLICIT_KEY: 'it does not line up with the next line, or its text has a colon and needs quotes',
  MULTILINE_IMPLICIT_KEY: 'a colon is missing after its name, or it does not line up with the lines above it',
  BLOCK_IN_FLOW: "a lone dash needs quotes, as in '-', or a ] or } is missing before it",
  MULTIPLE_DOCS: 'a second document starts here; a file holds one game',
  RESOURCE_EXHAUSTION: `it is nested more than ${LIMITS.nesting} deep`,
};

const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);

/** The names that lead to a place in the text, such as `axis/supply`, `rows`, `6-8`. */
function namesAt(document: Document, offset: number): string[] {
  let names: string[] = [];
  visit(document, {
    Pair(_, pair, path) {
      if (isNode(pair.key) && (pair.key.range?.[0] ?? 0) > offset) return visit.BREAK;
      names = [...path.filter(isPair), pair].map(keyOf);
      return names.length < 3 ? undefined : visit.SKIP;
    },
  });
  return names;
}

interface Fault {
  readonly offset: number;
  readonly cause: string;
}

/** What YAML allows and a game does not. The parser's own test for repeated keys is slow, and takes 7 and '7' for two. */
function strayParts(document: Document): Fault[] {
  const faults: Fault[] = [];
  const add = (node: unknown, cause: string): void =>
    void faults.push({ offset: (isNode(node) ? node.range?.[0] : 0) ?? 0, cause });
  const anchors = new Map<string, Node>();
  let aliases = 0;
  visit(document, (_, node, path) => {
    // The path has a pair for each map.
    if (path.filter(isNode).length > LIMITS.nesting)
      throw tooBig(`is nested more than ${LIMITS.nesting} deep`);
    if (isAlias(node)) {
      if (++aliases > LIMITS.aliases) throw tooManyAliases();
      const source = anchors.get(node.source);
      if (!source || path.includes(source))
        add(node, `*${node.source} repeats nothing above it; as text it needs quotes`);
    } else if (isNode(node) && node.anchor) anchors.set(node.anchor, node);
  });
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const pair of items) {
        if (seen.has(keyOf(pair))) add(pair.key, `"${keyOf(pair)}" is there twice; keep one`);
        seen.add(keyOf(pair));
      }
    },
  });
  return faults;
}

const tooBig = (what: string): InputError => new InputError('too-big', `The file ${what}, the limit.`);
const tooManyAliases = (): InputError =>
  tooBig(`repeats its parts by aliases (*name) more than ${LIMITS.aliases} times`);

/** One slip of syntax upsets all that follows it, so only the first is told, and every tab. */
function syntaxFaults({ errors }: Document): Fault[] {
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  return (tabs.length > 0 ? tabs : errors.slice(0, 1)).map(({ code, message, pos }) => ({
    offset: pos[0],
    cause: CAUSES[code] ?? `it cannot be read (${message.slice(0, 100)})`,
  }));
}

function contentOf(document: Document): unknown {
  try {
    // As it will be once it has travelled in a campaign.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.aliases + 1 })));
  } catch (error) {
    throw error instanceof ReferenceError ? tooManyAliases() : error;
  }
}

const MOST_FAULTS = 20;

/** A kind of file, known by one `key` at its top. */
interface FileKind {
  readonly noun: string;
  readonly key: string;
  readonly lacks: string;
}

/** The unchecked parts of a YAML or JSON file, by name. */
export function parseYamlFile(content: string | Uint8Array, { noun, key, lacks }: FileKind): GameFiles {
  if (content.length > LIMITS.bytes) throw tooBig(`has more than ${LIMITS.bytes / 1e6} MB`);
  const text = (typeof content === 'string' ? content : decodeFile(content)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new InputError('empty-file', 'The file is empty.');
  if (!new RegExp(String.raw`(^|[{,])\s{0,99}["']?${key}["']?[ \t]{0,99}:(?!\s?")`, 'm').test(text)) {
    throw new InputError('foreign-file', `This is no ${noun}: ${lacks}.`);
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const unreadable = document.errors.length > 0;
  const faults = unreadable ? syntaxFaults(document) : strayParts(document);
  if (faults.length > 0) {
    throw new TableFaults(
      faults.slice(0, MOST_FAULTS).map(({ offset, cause }) => {
        // After a slip of syntax the rows are not what they seem.
        const [table, part, row] = namesAt(document, offset).slice(0, unreadable ? 1 : 3);
        const place = [table, part === 'rows' && row !== undefined ? `row ${row}` : part];
        return [...place.filter(Boolean), `line ${lineCounter.linePos(offset).line}`, cause].join(': ');
      }),
    );
  }
  const files = contentOf(document);
  if (typeof files === 'object' && files !== null && !Array.isArray(files)) return { ...files };
  throw new InputError('foreign-file', `This is no ${noun}: it is not a list of named tables.`);
}

/** The tables in a game file's text or bytes, for `loadOwnGame` to check. */
export const parseGameFile = (content: string | Uint8Array): GameFiles =>
  parseYamlFile(content, { noun: 'game file', key: 'game', lacks: 'it has no table called "game"' });
