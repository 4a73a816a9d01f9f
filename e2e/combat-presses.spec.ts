// Ten cases in a row, from the turn sheet to ten logged results. Columns are worked from the printed charts.
import type { Page } from '@playwright/test';
import { button, startCampaign } from './campaign-support.ts';
import { countingHand, field, group, keyIn, pad, radio, stored } from './combat-support.ts';
import { expect, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });
test.slow();

async function fromTheSheet(page: Page, tab?: string) {
  const hand = countingHand(page);
  await page.goto('./#/');
  await hand.tap(page.locator('.shell-bar').getByRole('link', { name: 'Combat', exact: true }));
  if (tab) await hand.tap(button(page, tab));
  return hand;
}

function expectAtMost(job: string, presses: number, limit: number) {
  test.info().annotations.push({ type: job, description: `${presses / 10} presses` });
  expect(presses / 10).toBeLessThanOrEqual(limit);
}

const COMBATS = [
  [17, 5, 5, 2, 'Open', '', '3:1'],
  [24, 12, 4, 2, 'Close', '', '2:1'],
  [8, 3, 5, 1, 'Open', 'Overrun', '3:1'],
  [40, 11, 4, 3, 'Very Close', 'Hedgehog 0', '4:1'],
  [13, 6, 4, 0, 'Close', '', '2:1'],
  [9.5, 2, 5, 2, 'Open', '', '5:1'],
  [30, 14, 3, 3, 'Open', '', '2:1'],
  [22, 4, 5, 2, 'Open', 'Overrun', '5:1'],
  [12, 10, 2, 4, 'Close', '', '1:1'],
  [36, 7, 2, 4, 'Close', '', '4:1'],
] as const;

const startColumns = (events) => events.map(({ summary }) => summary.split(' ')[0]);

test('a combat from totals takes 9 presses at most, and no scrolling', async ({ page }) => {
  await startCampaign(page);
  const hand = await fromTheSheet(page);
  for (const [attack, defence, attackerAr, defenderAr, line, extra] of COMBATS) {
    await hand.key(attack);
    await hand.tap(keyIn(page, 'Action rating', attackerAr));
    await hand.key(defence);
    await hand.tap(keyIn(page, 'Action rating', defenderAr));
    if (line !== 'Open') await hand.tap(radio(page, line));
    if (extra) await hand.tap(button(page, extra));
    await hand.roll();
    const desk = await page.locator('.desk').boundingBox();
    expect(desk.y + desk.height).toBeLessThanOrEqual((await page.locator('.shell-bar').boundingBox()).y);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  expectAtMost('totals', hand.presses, 9);
  const logged = await stored(page, 'chart');
  expect(startColumns(logged)).toEqual(COMBATS.map((one) => one[6]));
  expect(
    logged.map(({ inputs }) => [inputs.attackerAr, inputs.defenderAr, inputs.overrun, inputs.hedgehog]),
  ).toEqual(COMBATS.map((one) => [one[2], one[3], one[5] === 'Overrun', Number(one[5] === 'Hedgehog 0')]));
});

const TERRAIN = { Close: 'Light Woods', 'Very Close': 'Rough' };
// The river halves each attacker, whatever the hex, and no defender here is changed by its terrain.
const FORCES = [
  { attack: ['6-5 Armor', '8-5 Mech', '20-4 3', '3-4'], defence: ['4-3 Armor', '2-2', '1-1'] },
  { attack: ['7-4 Armor', '6-4 Mech', '16-3 3', '4-3'], defence: ['3-2 Mech', '11-1 2', '2-2'] },
  { attack: ['6-5 Armor', '5-5 Mech', '18-4 3', '3-4'], defence: ['2-3 Armor', '3-3', '1-0'] },
];
// 18.5 against 7 is 3:1, 16.5 against 16 is 1:1, and 16 against 6 is 3:1. Every line has those columns.
const FORCE_COLUMNS = ['3:1', '1:1', '3:1'];

async function addCounters(page: Page, hand, counters: string[]) {
  for (const counter of counters) {
    const [, strength, ar, mark] = /(\d+)-(\d) ?(.*)/.exec(counter);
    await hand.key(strength);
    if (mark) await hand.tap(pad(page, /\d/.test(mark) ? `${mark} steps` : mark));
    await hand.tap(keyIn(page, 'Action rating', ar));
  }
}

test('seven counters keyed in afresh take 24 presses at most, and saved stacks 8', async ({ page }) => {
  await startCampaign(page);
  const fight = async (hand, i: number) => {
    const [, , , , line, extra] = COMBATS[i];
    if (TERRAIN[line]) await hand.choose('Terrain', TERRAIN[line]);
    if (extra) await hand.tap(button(page, extra));
    await hand.roll();
  };
  let hand = await fromTheSheet(page, 'By counters');
  for (const i of COMBATS.keys()) {
    await addCounters(page, hand, FORCES[i % 3].attack);
    await hand.tap(button(page, 'Minor River'));
    await addCounters(page, hand, FORCES[i % 3].defence);
    await fight(hand, i);
  }
  expectAtMost('counters', hand.presses, 24);

  await group(page, 'Axis shelf').getByRole('button', { name: 'Add 6-5 ' }).click();
  await expect(group(page, 'Attack').getByRole('button', { name: /^Change 6-5/ })).toBeVisible();
  await button(page, 'Again').click();
  for (const [row, name] of [
    ['Attack', '4 Pz'],
    ['Defence', 'Tula garrison'],
  ]) {
    await button(page, `Add to ${row}`).click();
    await button(page, 'Save this stack').click();
    await field(page, 'Name').fill(name);
    await button(page, 'Save').click();
  }
  await button(page, 'More').click();
  await button(page, 'Clear').click();
  await page.reload();
  hand = await fromTheSheet(page);
  for (const i of COMBATS.keys()) {
    await hand.tap(button(page, '4 Pz'));
    await hand.tap(button(page, 'Tula garrison'));
    await hand.tap(button(page, 'Minor River'));
    await fight(hand, i);
  }
  expectAtMost('saved stacks', hand.presses, 8);
  const logged = await stored(page, 'chart');
  expect(startColumns(logged)).toEqual([
    ...COMBATS.map((_, i) => FORCE_COLUMNS[i % 3]),
    ...COMBATS.map(() => '3:1'),
  ]);
  // Six attacking steps pay 1T each, and the defender 2T.
  expect(logged[0]).toMatchObject({
    title: expect.stringContaining('18.5 against 7'),
    costs: { axis: 1.5, soviet: 0.5 },
  });
});

const BARRAGES = [
  [26, 'Artillery', 4, 'Open', '', '41-68', 1],
  [52, 'Artillery', 2, 'Close', '', '25-40', 1.5],
  [12, 'Aircraft', 1, 'Open', '', '8-11'],
  [17, 'Aircraft', 5, 'Open', '', '41-68'],
  [78, 'Artillery', '7+', 'Very Close', 'Hedgehog 0', '117+', 2],
  [20, 'Artillery', 3, 'Very Close', '', '12-16', 0.75],
  [8, 'Aircraft', 1, 'Close', 'No spotter', '1 or less'],
  [104, 'Artillery', 4, 'Close', '', '69-116', 2],
  [36, 'Artillery', 3, 'Open', '', '25-40', 1],
  [24, 'Aircraft', 2, 'Open', '', '17-24'],
] as const;

test('a barrage takes 5 presses at most', async ({ page }) => {
  await startCampaign(page);
  const hand = await fromTheSheet(page, 'Barrage');
  for (const [strength, firer, re, line, extra] of BARRAGES) {
    await hand.key(strength);
    await hand.tap(keyIn(page, `${firer}, by the target’s RE`, re));
    if (line !== 'Open') await hand.tap(radio(page, line));
    if (extra) await hand.tap(button(page, extra));
    await hand.roll();
  }
  expectAtMost('barrage', hand.presses, 5);
  const logged = await stored(page, 'chart');
  expect(logged.map(({ summary, costs }) => [summary.split(' · ')[0], costs?.axis])).toEqual(
    BARRAGES.map((one) => [one[5], one[6]]),
  );
});

/** The printed Attrition Table: for each AR, the steps lost on a roll of 2 to 13 or more, with 9 for All. */
const ATTRITION = [
  '112244999999',
  '011224499999',
  '001122449999',
  '000011224499',
  '000000112499',
  '000000011249',
];
const STACKS = [
  [2, 3],
  [4, 1],
  [0, 5],
  [3, 2],
  [5, 4],
  [1, 1],
  [2, 5],
  [4, 4],
  [3, 3],
  [0, 2],
];

test('attrition takes 2 presses a stack at most', async ({ page }) => {
  await startCampaign(page);
  const hand = await fromTheSheet(page, 'Attrition');
  const name = ([ar, steps]) => `AR ${ar}, ${steps === 5 ? '5+' : steps} step${steps > 1 ? 's' : ''}`;
  for (const stack of STACKS) await hand.tap(keyIn(page, 'Add a stack', name(stack)));
  await hand.roll();
  expectAtMost('attrition', hand.presses, 2);
  const [{ rolls, result }] = await stored(page, 'chart');
  for (const [i, [ar, steps]] of STACKS.entries()) {
    const lost = Number(ATTRITION[ar][Math.min(13, rolls[i].roll.total + (steps === 5 ? 3 : 0)) - 2]);
    const words = lost === 0 ? 'No loss' : lost >= steps ? 'Every step lost' : `${lost} step`;
    expect(result).toContain(`${i + 1}. ${name([ar, steps])} · ${words}`);
  }
});
