import { expect, test } from 'vitest';
import { adjutant, json, refusal } from './run.ts';

const close = (value: number) => expect.closeTo(value, 10);
const statuses = async (line: string) =>
  (await json(`forecast ${line}`)).turns.map(({ status }: { status: number }) => status);

test('one turn is one column of the supply table, without the scheduled SPs', async () => {
  const { supply } = await json('forecast --date 1941-10-12 --to 1941-10-12 --at-least 15');
  expect(supply).toEqual({
    mean: close(471 / 36),
    low: 11,
    high: 15,
    scheduled: 2,
    atLeast: { sp: 15, probability: close(10 / 36) },
    distribution: [
      [9, 3],
      [11, 7],
      [13, 16],
      [15, 7],
      [18, 3],
    ].map(([sp, throws]) => ({ sp, probability: close(throws / 36) })),
  });
});

test('both ends are included', async () => {
  const { supply, turns } = await json(['forecast', '--date', '29 Nov 41', '--to', 'December 1, 1941']);
  expect(supply.mean).toBeCloseTo((471 + 393) / 36, 10);
  expect(turns).toMatchObject([
    { date: '1941-11-29', status: 10, rail: { gbii: 9, eatg: 2, cb: 0 } },
    {
      date: '1941-12-01',
      status: 8,
      rail: { gbii: 3, eatg: 0, cb: 0 },
      ground: { 'deep-freeze': close(1 / 3) },
    },
  ]);
});

test('the Schwerpunkt moves with history unless it is given, and the facts count', async () => {
  const span = '--date 1942-05-29 --to 1942-06-01 --maps eatg,cb';
  expect(await statuses(span)).toEqual([5, 7]);
  expect(await statuses(`${span} --schwerpunkt gbii`)).toEqual([5, 5]);
  expect(await statuses(`${span} --schwerpunkt cb --maikop --grozny`)).toEqual([9, 9]);
});

test('the Soviet side has its own tables, marked unverified, and no scheduled SP', async () => {
  expect(await statuses('--date 1942-11-15 --to 1942-11-19 --side soviet --stalingrad')).toEqual([14, 13]);
  expect(await json('forecast --date 1942-11-15 --to 1942-11-19 --side soviet')).toMatchObject({
    unverified: true,
    supply: { scheduled: 0 },
  });
});

test('the text leads with supply, and warns of a drop beyond the range', async () => {
  const { status, out } = await adjutant('forecast --date 1941-10-12 --to 1941-10-15 --at-least 36');
  expect(status).toBe(0);
  expect(out).toContain('Rolled supply: 26.2 SP expected');
  expect(out).toContain('At least 36 SP: 1%.');
  expect(out).toContain('1 Dec 1941, in 15 turns: Supply status 10 → 8. Rail GBII 9 → 3 and EatG 2 → 0.');
  expect(out).toMatch(/Lt Mud or Mud within 2 turns +56% +56% +80%/);
});

test.each([
  ['--date 1941-10-05 --to 1941-10-01', 'is before the start'],
  ['--date 1941-10-01 --to 1941-10-07', '5 Oct 1941 and 8 Oct 1941'],
  ['--date 1941-10-01', '--to'],
  ['--date 1941-10-01 --to 1941-10-05 --at-least many', 'not a whole number'],
  ['--date 1941-10-01 --to 1941-10-05 --moscow', 'no fact of the Axis side'],
])('%s is refused', async (flags, cause) => {
  expect(await refusal(`forecast ${flags}`)).toContain(cause);
});

test("another game's side and roll are chosen by name", async () => {
  const line = 'forecast --game beyond-the-rhine --date 1944-09-05 --to 1944-09-05 --side allies --for';
  // Status 6 gives 2, 3, 3, 4 and 4 SP, in 3, 7, 16, 7 and 3 throws.
  expect(await json(`${line} commonwealth`)).toMatchObject({
    for: 'commonwealth',
    supply: { mean: close(115 / 36) },
  });
  expect(await refusal(`${line} french`)).toContain('french');
});
