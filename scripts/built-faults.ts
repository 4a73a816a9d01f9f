// Finds what the oldest browsers cannot run in built code, the bundled libraries included.
import { parse, tokTypes, type Token } from 'acorn';
import postcss, { AtRule, type Node } from 'postcss';
import { lacking } from './browser-support.ts';

/** Refinements: a browser that ignores one of these still shows everything. */
const OPTIONAL_CSS = new Set([
  'css.properties.break-after',
  'css.properties.print-color-adjust',
  'css.properties.forced-color-adjust',
  'css.properties.hyphens',
  'css.properties.scrollbar-width',
  'css.properties.text-size-adjust',
  'css.properties.text-wrap',
  'css.selectors.has',
  // A touch screen has no use for these.
  'css.properties.cursor',
  'css.properties.resize',
]);

/** The build makes `RegExp("…")` of a pattern that is too new, which fails only when it runs. */
const NEW_PATTERNS = { lookbehind: /\(\?<[=!]/, 'a modifier group': /\(\?(?:[ims]+-?|-[ims])[ims]*:/ };

/** How many tokens a `try` may hold and still be one that only tests for a feature. */
const SHORT_BLOCK = 30;

type Piece = Token & { value?: string | { pattern: string } };

/** The tokens of each short `try` block. */
function triedTokens(tokens: readonly Piece[]): Set<Piece> {
  const isBrace = ({ type }: Piece): boolean => type === tokTypes.braceL || type === tokTypes.braceR;
  const tried = new Set<Piece>();
  tokens.forEach(({ type }, at) => {
    if (type !== tokTypes._try) return;
    const block = tokens.slice(at + 2, at + 2 + SHORT_BLOCK);
    const end = block.findIndex(isBrace);
    if (block[end]?.type === tokTypes.braceR) for (const token of block.slice(0, end)) tried.add(token);
  });
  return tried;
}

export function scriptFaults(code: string): string[] {
  const tokens: Piece[] = [];
  try {
    parse(code, { ecmaVersion: 2022, sourceType: 'module', onToken: tokens });
  } catch (error) {
    return [`syntax after ES2022: ${String(error)}`];
  }
  const tried = triedTokens(tokens);
  const texts = tokens.flatMap((token) => {
    const { type, value } = token;
    if (typeof value === 'object') return type === tokTypes.regexp ? [value.pattern] : [];
    // A pattern that is built inside `try` has its own fallback.
    if (tried.has(token)) return [];
    return value && (type === tokTypes.string || type === tokTypes.template) ? [value] : [];
  });
  const patterns = Object.entries(NEW_PATTERNS).flatMap(([name, sign]) =>
    texts.filter((text) => sign.test(text)).map((text) => `${name} in ${text.slice(0, 60)}`),
  );
  const flagged = /RegExp\([^\n]*?,\s*["'`][dgimsy]*v[dgimsy]*["'`]\)/.test(code) ? ['the v flag'] : [];
  // A built-in that the file first asks for has its own fallback.
  const asked = [/(?:typeof |if ?\()([A-Z]\w+\.\w+)\b(?![(.])/g, /\b([A-Z]\w+\.\w+) ?\?/g].flatMap((test) =>
    found(code, test),
  );
  const calls = found(code, /\b([A-Z]\w+\.\w+)\(/g)
    .filter((call) => !asked.includes(call))
    .flatMap((call) => [`javascript.builtins.${call}`, `api.${call}_static`]);
  return [...patterns, ...flagged, ...missing(calls)];
}

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function missing(features: readonly string[]): string[] {
  return [...new Set(features)].flatMap((feature) => {
    const browsers = lacking(feature);
    return browsers.length > 0 ? [`${feature} is not in ${browsers.join(', ')}`] : [];
  });
}

const isGuarded = (node: Node | undefined): boolean =>
  !!node && ((node instanceof AtRule && node.name === 'supports') || isGuarded(node.parent));

const FUNCTION_GROUPS = ['css.types', 'css.types.color', 'css.types.image', 'css.types.gradient'];

function valueFeatures(property: string, value: string): string[] {
  const units = found(value, /\d([a-z]+)\b/g).map((unit) => {
    if (/^[dsl]v/.test(unit)) return 'viewport_percentage_units_dynamic';
    return unit.startsWith('cq') ? 'container_query_length_units' : unit;
  });
  return [
    `css.properties.${property}`,
    ...found(value, /(?:^|\s)([a-z-]+)(?=\s|$)/g).map((word) => `css.properties.${property}.${word}`),
    ...found(value, /([a-z-]+)\(/g).flatMap((name) => FUNCTION_GROUPS.map((group) => `${group}.${name}`)),
    ...units.map((unit) => `css.types.length.${unit}`),
  ];
}

export function styleFaults(css: string): string[] {
  const features: string[] = [];
  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'atrule') features.push(`css.at-rules.${node.name}`);
    if (node.type === 'atrule' && /[<>]/.test(node.params)) features.push('css.at-rules.media.range_syntax');
    if (node.type === 'decl' && !OPTIONAL_CSS.has(`css.properties.${node.prop}`))
      features.push(...valueFeatures(node.prop, node.value));
    if (node.type !== 'rule') return;
    if (node.parent?.type === 'rule') features.push('css.selectors.nesting');
    features.push(...found(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`));
  });
  return missing(features.filter((feature) => !OPTIONAL_CSS.has(feature)));
}
