import { beforeAll, describe, expect, it } from 'vitest';
import { CLI, scratch, spawned } from './campaign-support.ts';
import { json } from './run.ts';

const path = scratch();

// October 1941 to May 1943, on the booklet's days of the month. February has no 29th.
const DATES = Array.from({ length: 20 }, (_, i) => [
  1941 + Math.floor((i + 9) / 12),
  ((i + 9) % 12) + 1,
]).flatMap(([year, month]) =>
  [1, 5, 8, 12, 15, 19, 22, 26, 29]
    .filter((day) => month !== 2 || day !== 29)
    .map((day) => [year, month, day].map((n) => String(n).padStart(2, '0')).join('-')),
);

const LEVELS = ['full', 'short', 'partial', 'out'];
const COVERAGES = LEVELS.flatMap((gbii) =>
  LEVELS.flatMap((eatg) => LEVELS.map((cb) => [gbii, eatg, cb])),
).filter((levels) => levels.some((level) => level !== 'out'));

/** Runs the built command on each line, all in one process: a warm engine plays several times as fast. */
async function answersTo(lines: string[][]) {
  const script = `process.stdout.setMaxListeners(0);
  const cli = ${JSON.stringify(CLI)};
  (async () => {
    for (const line of ${JSON.stringify(lines)}) {
      process.argv = ['node', 'adjutant', ...line, '--json'];
      process.exitCode = undefined;
      delete require.cache[cli];
      require(cli);
      while (process.exitCode === undefined) await new Promise((resolve) => setTimeout(resolve, 5));
    }
  })();`;
  const { status, out, err } = await spawned(process.execPath, ['--eval', script]);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return out.split(/(?<=\n\})\n(?=\{)/).map((text) => JSON.parse(text));
}

describe.each(LEVELS)('all 178 turns with gbii:%s', (gbii) => {
  const coverages = COVERAGES.filter((levels) => levels[0] === gbii);
  let answers;
  beforeAll(async () => {
    const lines = coverages.flatMap(([, eatg, cb]) => {
      const [file, maps] = [path(), `gbii:${gbii},eatg:${eatg},cb:${cb}`];
      return [
        ['new', file, '--date', '1 Oct 41', '--maps', maps, '--seed', maps],
        ['turn', file, '--count', '178'],
      ];
    });
    answers = await answersTo(lines);
  });

  it.each(coverages.map((levels, i) => ({ levels, i })))('play under $levels', ({ levels, i }) => {
    const { turns, next } = answers[2 * i + 1];
    expect([turns.length, next]).toEqual([178, null]);
    expect(turns.map(({ date }) => date)).toEqual(DATES);
    // The booklet's figures for the first turn and the last, with 2 for the Schwerpunkt on GBII and then EatG.
    const counted = levels.map((level) => level === 'full' || level === 'short');
    const status = (figures: number[]) => figures.reduce((sum, n, i) => sum + (counted[i] ? n : 0), 0);
    expect([turns[0].supply.status, turns[177].supply.status]).toEqual([
      status([8, 2, 0]),
      status([4, 6, 2]),
    ]);
    expect(turns.filter(({ repls }) => repls !== null)).toHaveLength(counted.includes(true) ? 178 : 0);
  });
});

describe('all 178 turns', () => {
  it('have the same dates and dice in São Paulo and Amsterdam', async () => {
    const [west, east] = await Promise.all(
      ['America/Sao_Paulo', 'Europe/Amsterdam'].map(async (TZ) => {
        const file = path();
        const run = (...args: string[]) =>
          spawned(process.execPath, [CLI, ...args], { env: { ...process.env, TZ } });
        await run('new', file, '--date', 'October 1, 1941', '--maps', 'eatg,cb', '--seed', 'zones');
        const played = await run('turn', file, '--count', '178', '--json');
        return { file, played, log: await run('log', file) };
      }),
    );
    expect(JSON.parse(west.played.out).turns.map(({ date }) => date)).toEqual(DATES);
    expect(east.played).toEqual(west.played);
    expect(west.log.out).toContain('29 May 1943');
    expect(east.log).toEqual(west.log);
    expect(await json(['verify', west.file])).toMatchObject({ journals: [{ turns: 178 }], warnings: [] });
  });
});
