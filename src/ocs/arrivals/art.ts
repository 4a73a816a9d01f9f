import milsymbol from 'milsymbol';
import * as v from 'valibot';
import { provenance, readTable, type TableSource } from '../../kernel/table.ts';

export interface CounterArt {
  /** SVG elements in `currentColor`, for the view box `21 46 158 108`. */
  readonly symbols: Readonly<Record<string, string>>;
  readonly colours: Readonly<Record<string, readonly [face: string, ink: string]>>;
}

const colour = v.pipe(v.string(), v.hexColor());

const drawing = v.union([
  v.strictObject({ app6: v.pipe(v.string(), v.regex(/^\d{10}$/)) }),
  v.strictObject({ text: v.pipe(v.string(), v.regex(/^[A-Z]{1,3}$/)) }),
  v.strictObject({ path: v.pipe(v.string(), v.regex(/^[\w .-]+$/)) }),
]);

const schema = v.strictObject({
  ...provenance,
  symbols: v.record(v.string(), drawing),
  colours: v.record(v.string(), v.strictTuple([colour, colour])),
});

const FRIENDLY_LAND_UNIT = '1003100000';

function app6(code: string): string {
  return new milsymbol.Symbol(FRIENDLY_LAND_UNIT + code, { fill: false, monoColor: 'currentColor' })
    .asSVG()
    .replace(/<\/?svg[^>]*>| (stroke-width|stroke|fill-opacity)="[^"]*"/g, '');
}

function draw(symbol: v.InferOutput<typeof drawing>): string {
  if ('app6' in symbol) return app6(symbol.app6);
  if ('text' in symbol) return `${app6('0000000000')}<text x="100" y="122">${symbol.text}</text>`;
  return `<path d="${symbol.path}" fill="currentColor" stroke="none"/>`;
}

/** Draws the few symbols that counters need. This runs at build time: milsymbol is far too large to ship. */
export function readCounterArt(source: TableSource): CounterArt {
  return readTable(source, schema, ({ symbols, colours }) => {
    return {
      colours,
      symbols: Object.fromEntries(Object.entries(symbols).map(([id, symbol]) => [id, draw(symbol)])),
    };
  });
}
