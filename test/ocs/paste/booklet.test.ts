// The booklet's own rows, as its text has them, must give the shipped tables in every ordinary layout.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pasteTable } from '../../../src/ocs/paste/paste.ts';
import { editedFiles } from '../../support/game-files.ts';
import { caseBlue } from '../../support/games.ts';

const files = editedFiles('case-blue', (all) => {
  // They take most of the time to check, and no pasted table bears on them.
  for (const name of Object.keys(all))
    if (/arrivals|vocabulary|rebuild-types|repl-uses/.test(name)) delete all[name];
  all.game.scenarios = [];
});

const printed = (name) => readFileSync(`test/fixtures/pasted/${name}.tsv`, 'utf8');
const cellsOf = (text) =>
  text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split('\t'));
const paste = (target, text) => pasteTable(files, caseBlue, target, text);

/** The text's row 2-3 has a cell too many. */
const supply = printed('supply').replace('9\t10\t11\t12\t13\n', '9\t11\t12\t13\n');

const TABLES = [
  { target: { file: 'weather' }, text: printed('weather') },
  { target: { file: 'axis/repls' }, text: printed('repls') },
  { target: { file: 'axis/supply' }, text: supply },
  { target: { file: 'axis/supply', part: 'status' }, text: printed('status') },
  { target: { file: 'axis/caps' }, text: printed('caps') },
  { target: { file: 'terrain-combat' }, text: printed('terrain-combat') },
  { target: { file: 'terrain-movement' }, text: printed('terrain-movement') },
  { target: { file: 'rebuild' }, text: printed('rebuild') },
];

const quoted = (cell) => `"${cell}"`;
const LAYOUTS = {
  tabs: (cells) => cells.join('\t'),
  commas: (cells) => cells.map((cell) => (cell.includes(',') ? quoted(cell) : cell)).join(','),
  'commas and spaces': (cells) => cells.map(quoted).join(', '),
  semicolons: (cells) => cells.join(';'),
  quotes: (cells) => cells.map(quoted).join(';'),
  spaces: (cells) => cells.filter(Boolean).join(' '),
  aligned: (cells) => cells.map((cell) => cell.padEnd(8)).join('  '),
  bars: (cells) => `| ${cells.join(' | ')} |`,
};

describe.each(TABLES)('the booklet’s $target.file $target.part', ({ target, text }) => {
  it.each(Object.keys(LAYOUTS))('changes no cell when set apart by %s', (layout) => {
    const { changed, leftOut } = paste(target, cellsOf(text).map(LAYOUTS[layout]).join('\n'));
    expect(changed).toEqual([]);
    expect(leftOut.filter(({ line }) => line > 1)).toEqual([]);
  });
});

it('names the row that has a cell too many in the booklet’s text', () => {
  expect(() => paste({ file: 'axis/supply' }, printed('supply'))).toThrow(
    'Line 3: row 2-3 has 14 cells for 13 columns.',
  );
});

const style = fc.record({
  layout: fc.constantFrom(...Object.values(LAYOUTS)),
  dash: fc.constantFrom('-', '–', '—', '−', '--', '‑'),
  letters: fc.constantFrom(
    (s) => s,
    (s) => s.toUpperCase(),
    (s) => s.toLowerCase(),
  ),
  title: fc.constantFrom('', 'Table 3, revised; see "errata"\n', '\ufeffMy copy\n\n'),
  newline: fc.constantFrom('\n', '\r\n', '\n\n', '\r'),
  corner: fc.constantFrom([], [''], ['Roll']),
});

const written = (rows, { layout, dash, letters, title, newline, corner }) =>
  title +
  letters([[...corner, ...rows[0]], ...rows.slice(1)].map(layout).join(newline)).replaceAll('-', dash);

describe('some supply rows, written in any way', () => {
  const [, heads, ...rows] = cellsOf(supply).map((cells) => cells.filter(Boolean));
  const picked = fc.tuple(fc.shuffledSubarray(rows, { minLength: 1 }), fc.nat(12), style);
  const check = (property) => fc.assert(property, { seed: 13, numRuns: 25 });

  it('change just the cell that differs', () => {
    check(
      fc.property(picked, ([[row, ...others], column, way]) => {
        const text = written([heads, row.with(column + 1, '77'), ...others], way);
        expect(paste({ file: 'axis/supply' }, text).changed).toEqual([
          { row: row[0], column: heads[column], from: row[column + 1], to: '77' },
        ]);
      }),
    );
  });

  it('are refused if one has lost a cell', () => {
    check(
      fc.property(picked, ([[row, ...others], column, way]) => {
        const text = written([heads, row.toSpliced(column + 1, 1), ...others], way);
        expect(() => paste({ file: 'axis/supply' }, text)).toThrow(
          `row ${row[0]} has 12 cells for 13 columns`,
        );
      }),
    );
  });
});

it('reads some weather rows, written in any way, as they are printed', () => {
  const [, heads, ...rows] = cellsOf(printed('weather')).map((cells) => cells.filter(Boolean));
  fc.assert(
    fc.property(fc.subarray(rows, { minLength: 1 }), style, (some, way) => {
      const { after } = paste({ file: 'weather', zone: 'south' }, written([heads, ...some], way));
      expect(after.rows.map(({ label, cells }) => [label, ...cells])).toEqual(some);
    }),
    { seed: 13, numRuns: 25 },
  );
});
