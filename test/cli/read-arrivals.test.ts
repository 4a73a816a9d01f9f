import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();

it('reads a printed order of arrival, names what it cannot, and writes a game that gives the same', async () => {
  const [file, out] = [path('card.txt'), path('game.yaml')];
  writeFileSync(file, '\ufeff12 July\r\nEntry A: 12-2-2 Inf Div (1, 2)\r\nRain stops play\r\n', 'utf16le');
  const line = ['game', 'read-arrivals', file, '--game', 'smolensk', '--side', 'soviet'];
  const { turns, unread } = await json([...line, '--out', out]);
  expect(turns.map(({ entries }) => entries.flatMap(({ counters }) => counters).length)).toEqual([
    0,
    2,
    ...Array(17).fill(0),
  ]);
  expect(unread).toEqual([
    { line: 3, text: 'Rain stops play', why: expect.stringContaining('neither a date') },
  ]);
  expect(
    (
      await json([
        'arrivals',
        '--game',
        out,
        '--side',
        'soviet',
        '--date',
        '1941-07-08',
        '--to',
        '1941-09-08',
      ])
    ).turns,
  ).toEqual(turns);
  expect((await adjutant(line)).out).toContain('Line 3: Rain stops play');
  expect(await refusal([...line, '--out', out])).toMatch(/never overwritten/);
});
