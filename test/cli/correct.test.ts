import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { correct, readCampaign, startCampaign, supply, writeErrata } from '../../src/index.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();

async function started(flags = '') {
  const file = path();
  await json(`new ${file}${flags}`);
  return file;
}

function written(text) {
  const file = path('table.txt');
  writeFileSync(file, text);
  return file;
}

test('a corrected cell holds for look-ups and turns, with a caution, and verifies', async () => {
  const file = await started();
  await json(`turn ${file} --roll 7`);
  const { changed } = await json(
    `correct ${file} --table supply --row 6-8 --column 10 --value 14 --why Errata`,
  );
  expect(changed).toMatchObject([{ row: '6-8', column: '10', from: '13', to: '14' }]);
  const { sp, cautions } = await json(`supply --campaign ${file} --roll 7`);
  expect([sp, cautions]).toEqual([14, ['Corrected: German supply, row 6-8, column 10: 13 → 14.']]);
  expect(await json(`supply --campaign ${file} --roll 7 --date 1941-10-01`)).toMatchObject({
    sp: 13,
    cautions: [],
  });
  expect((await adjutant(`turn ${file} --roll 7`)).out).toMatch(/14 SP[^]*Corrected: German supply/);
  expect((await adjutant(`log ${file}`)).out).toContain('Reason: Errata');
  expect((await json(`verify ${file}`)).warnings).toEqual([]);
});

test("a zone's weather is its own once corrected, and a gap changes nothing", async () => {
  const file = await started();
  const before = readFileSync(file, 'utf8');
  const line = [
    'correct',
    file,
    ...'--table weather --zone south --column dry --value 1-3 --row'.split(' '),
    'oct 12-19',
  ];
  expect(await refusal(line)).toContain('nothing covers 4');
  expect(readFileSync(file, 'utf8')).toBe(before);
  await json([...line, '--column', 'Light Mud', '--value', '4-6']);
  const ground = async (zone) =>
    (await json(`weather --campaign ${file} --date 1941-10-12 --roll 4 --zone ${zone}`)).ground;
  expect([await ground('north'), await ground('south')]).toEqual(['dry', 'lt-mud']);
});

test("a zone's first table is answered with the cells in which it differs from the game's", async () => {
  const rows = written('South\nDates;Dry;Lt Mud;Mud;Limited;Normal\nOct 12-19;1-3;4-6;-;1;2-6\n');
  const { changed } = await json(`correct ${await started()} --table weather --zone south --paste ${rows}`);
  // The booklet has Dry on 1-4 on these turns.
  expect(changed).toContainEqual({
    table: 'South weather',
    row: 'Oct 12-19',
    column: 'Dry',
    from: '1-4',
    to: '1-3',
  });
  expect(changed.filter(({ row }) => row !== 'Oct 12-19')).toEqual([]);
});

test('pasted rows, caps, terrain and a series chart are corrected', async () => {
  const file = await started();
  const rows = written('Roll;Fighter;Other Air;Pax;Eq;Truck;Emergency\n7;1;0;3;0;0;0\n');
  expect((await json(`correct ${file} --table repls --paste ${rows}`)).changed).toMatchObject([
    { row: '7', column: 'Pax', from: '2', to: '3' },
  ]);
  const set = (table, row, column, value) =>
    json(['correct', file, '--table', table, '--row', row, '--column', column, '--value', value]);
  await set('caps', 'EatG rail', 'Oct-Nov 41', '3');
  expect((await json(`caps --campaign ${file}`)).rail.eatg).toBe(3);
  await set('terrain-combat', 'Hills', 'Armor', 'x1/2');
  expect((await adjutant(`terrain --terrain hills --weather dry --campaign ${file}`)).out).toContain(
    'Armor: x1 → x1/2',
  );
  await set('barrage', '2', '3-4', 'DG');
  const barrage = 'barrage --strength 3 --re 2 --line open --roll 2';
  expect([
    (await json(barrage)).dg,
    JSON.parse((await adjutant(`${barrage} --campaign ${file} --json`)).out).dg,
  ]).toEqual([false, true]);
});

test('the library corrects a campaign, and its errata set is applied to another', async () => {
  const { campaign } = correct(startCampaign(), { table: 'supply', row: '6-8', column: 10, value: 14 });
  const [file, errata] = [await started(), written(writeErrata(campaign))];
  expect((await json(`correct ${file} --errata ${errata} --seat Ann`)).changed).toHaveLength(1);
  expect(supply({ campaign: readCampaign(readFileSync(file)), roll: 7 }).sp).toBe(14);
  expect((await json(`correct ${file} --errata ${errata}`)).changed).toEqual([]);
  expect(await refusal(`correct ${await started(' --game smolensk')} --errata ${errata}`)).toContain(
    'case-blue',
  );
});

test.each([
  ['--table supply', 'Give one of these'],
  ['--table suply --row 7 --column 1 --value 1', 'supply'],
  ['--table supply --row 7 --column 10 --value 1', 'Use 2-3, 4-5'],
  ['--table supply --row 6-8 --column 10', 'a value for each column'],
  ['--table supply --zone south --row 6-8 --column 10 --value 1', 'Only the weather'],
])('correct %s is refused', async (flags, cause) => {
  expect(await refusal(`correct ${await started()} ${flags}`)).toContain(cause);
});

test('the library answers a misspelt field with the right ones', () => {
  expect(() => correct(startCampaign(), { tabel: 'supply' } as never)).toThrow(
    /tabel: give .* only table, side/,
  );
});
