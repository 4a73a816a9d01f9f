import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { expect, expectClean, test } from './support.ts';
import { doubleTap } from './tap-clock.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

test('the autumn of 1941, with typed dice, an undo and a reload', async ({ page }) => {
  const settleWagons = async (zone: string) => {
    const card = page.getByRole('group', { name: `Panje wagons (first Lt Mud), ${zone}` });
    await card.getByText('due this turn').click();
    await card.getByRole('button', { name: 'Done' }).click();
  };
  await page.goto('./');
  await expect(button(page, 'Start campaign')).toBeInViewport();
  await expectClean(page);
  await button(page, 'Start campaign').click();
  await expect(heading(page)).toHaveText('1 Oct 1941 turn 1 of 178');
  await expect(region(page, 'Rail and sea')).toContainText('GBII 9 EatG 2 CB 0');
  for (let turn = 0; turn < 3; turn++) {
    await rollTheRest(page);
    await nextTurn(page);
  }

  // 12 Oct: Lt Mud in the North, scheduled SPs, an offer, and a withdrawal ahead.
  await typeDice(page, 'weather', 5, 1, 2, 4);
  await expect(region(page, 'Weather')).toContainText(
    /North.*Lt Mud.*Limited flight.*typed.*Was Dry.*South.*Dry.*Normal flight/,
  );
  await expect(page.getByRole('group', { name: 'Panje wagons (first Lt Mud), North' })).toBeVisible();
  await button(page, 'Type dice for supply').click();
  await page.getByLabel('Or type the total').fill('13');
  await button(page, 'Use').click();
  await expect(page.getByText('13 cannot be rolled on two dice')).toBeVisible();
  await button(page, '6').click();
  await expect(region(page, 'Supply')).toContainText(/13 SP.*Status 10.*2 SP on CB/);
  await button(page, 'Supply: table and overrule').click();
  await expect(page.getByRole('dialog')).toContainText(
    /GBII.*\+6.*EatG.*\+2.*CB.*0.*Schwerpunkt.*\+2.*status10/,
  );
  await page.keyboard.press('Escape');
  await button(page, 'Undo supply').click();
  await typeDice(page, 'supply', 12);
  await typeDice(page, 'repls', 2);
  await expect(region(page, 'Repls')).toContainText('Lose 2 Truck');
  await expect(region(page, 'Leaving in the next 5 turns')).toContainText(/29 Oct.*8 Corps HQ/);
  await page.getByRole('checkbox', { name: /Inf Div \(132\)/ }).click();
  await expect(page.getByText('1 of 7 ticked')).toBeVisible();
  await page.reload();
  await expect(region(page, 'Supply')).toContainText('18 SP');
  await expect(page.getByRole('checkbox', { name: /Inf Div \(132\)/ })).toBeChecked();
  await expectClean(page);
  await settleWagons('North');
  await nextTurn(page);

  // The offer has come along, and the wagons do not come twice.
  await typeDice(page, 'weather', 6, 6, 1, 6);
  await expect(page.getByText('Panje wagons')).toBeHidden();
  await button(page, 'Take').click();
  await expect(page.getByRole('article', { name: 'Arrive on GBII' })).toContainText('from 12 Oct 1941');

  // A 1 is never a freeze before 19 November.
  while (!(await heading(page).textContent())?.startsWith('19 Nov')) {
    if ((await heading(page).textContent())?.startsWith('1 Nov')) await settleWagons('South');
    await rollTheRest(page);
    await nextTurn(page);
    await typeDice(page, 'weather', 1, 1, 1, 1);
  }
  const attrition = page.getByRole('group', { name: 'Truck attrition, North' });
  await attrition.getByText('due this turn').click();
  await attrition.getByLabel('How many Truck Points?', { exact: true }).fill('14');
  await attrition.getByRole('button', { name: 'Roll' }).click();
  await expect(attrition).toContainText(/\d+ of 14 Truck Points destroyed/);
  await expect(attrition.getByRole('img', { name: /^Roll/ })).toBeVisible();
  await rollTheRest(page);
  await button(page, 'Next turn').click();
  await expect(page.getByRole('dialog')).toContainText('Frostbite (North)');
  await button(page, 'End it anyway').click();
  await expect(heading(page)).toContainText('22 Nov');
  for (let turn = 0; turn < 3; turn++) {
    await typeDice(page, 'weather', 1, 1, 1, 1);
    await rollTheRest(page);
    await nextTurn(page);
  }
  await expect(heading(page)).toHaveText('1 Dec 1941 turn 19 of 178');
  await expect(region(page, 'Rail and sea')).toContainText(/GBII 3 EatG 0 CB 0.*Last turn: GBII 9/);

  await page.goto('./#/log?from=1941-10-12&show=all');
  await expect(region(page, '12 Oct 1941')).toContainText(/#15Supply: 13 SP undone.*#16Supply: 18 SP/);
  await expectClean(page);
  await page.getByRole('link', { name: 'Turn sheet of 12 Oct 1941' }).click();
  await expect(region(page, 'Supply')).toContainText('18 SP');
  await button(page, 'Back to 1 Dec 1941').click();
  await expect(button(page, 'Roll the rest')).toBeEnabled();
});

test("the booklet's example, a forgotten fact, an overrule and the end", async ({ page }) => {
  await startCampaign(page, {
    first: '8 Jul 1942',
    last: '8 Jul 1942',
    maps: { GBII: 'Partial', CB: 'Short-sheet' },
  });
  await typeDice(page, 'supply', 9);
  await expect(region(page, 'Supply')).toContainText(/12 SP.*Status 7/);
  await button(page, 'Supply: table and overrule').click();
  await expect(page.locator('.lit-cell')).toHaveText('12');
  await expectClean(page);
  await page.keyboard.press('Escape');

  await button(page, 'Situation').click();
  await page.getByLabel('Maikop').check();
  await button(page, 'Apply').click();
  await button(page, 'Work it out again with the same dice').click();
  await expect(region(page, 'Supply')).toContainText(/13 SP.*reworked.*Status 8/);

  await typeDice(page, 'repls', 7, 1, 4, 6);
  await expect(region(page, 'Repls')).toContainText(/2 Pax.*Fighter lost to GBII.*Pax to EatG.*Pax to EatG/);
  await button(page, 'Weather: table and overrule').click();
  await page.getByText('Set it by hand').click();
  await page.getByLabel('South ground').selectOption('Mud');
  await button(page, 'Use this').click();
  await expect(region(page, 'Weather')).toContainText(/South.*Mud.*overruled/);
  // The North was left to the dice.
  await rollTheRest(page);

  await button(page, 'Add a note').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Voronezh</b>');
  await button(page, 'Save note').click();
  await button(page, 'End campaign').click();
  await expect(region(page, 'The campaign is over')).toBeInViewport();
  await expect(page.getByText('<b>Voronezh</b>')).toBeVisible();

  await button(page, 'History').click();
  await page.getByRole('button', { name: /^Undo situation/ }).click();
  await expect(region(page, 'Supply')).toContainText(/12 SP.*Status 7/);
});

test('the densest turns, with CB alone', async ({ page }) => {
  await startCampaign(page, { first: '22 Jul 1942', maps: { GBII: 'Out', EatG: 'Out' } });
  await expect(page.getByText('71 counters')).toBeVisible();
  await page.getByRole('checkbox', { name: 'All of 23 Pz Div' }).click();
  await expect(page.getByText('8 of 71 ticked')).toBeVisible();
  await expectClean(page);
  for (let turn = 0; turn < 3; turn++) {
    await rollTheRest(page);
    await nextTurn(page);
  }
  await expect(heading(page)).toContainText('1 Aug 1942');
  await expect(page.getByText('44 counters')).toBeVisible();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    ...Array<string>(4).fill('Arrive on CB'),
    ...Array<string>(3).fill('Remove from CB'),
  ]);
  await expect(page.getByRole('article').last()).toContainText('A transfer to GBII');
  await expect(region(page, 'Leaving in the next 5 turns').getByRole('listitem')).toHaveText([
    /^15 Aug.*30 Corps HQ.*GD Mtr Div/,
    /^19 Aug.*Inf Div \(72\), 2x Ju.88/,
  ]);
  await button(page, 'Supply: table and overrule').click();
  await expect(page.getByRole('dialog')).toContainText('Schwerpunkt on EatG, which does not count');
  await page.keyboard.press('Escape');
  await expectClean(page);
});

test('a whole formation is not counted as one, and only a doubtful withdrawal says perhaps', async ({
  page,
}) => {
  const coming = region(page, 'Leaving in the next 5 turns');
  await startCampaign(page, { first: '1 Nov 1941' });
  await expect(page.getByText('8+ counters')).toBeVisible();
  await startCampaign(page, { first: '22 Jan 1943' });
  await expect(coming).toContainText(/26 Jan.*CB, perhaps: 1-1-8 Oil/);
  await expect(coming).toContainText(/8 FebEatG: 22 Pz Div/);
});

test('old questions fold away, and a double tap ends one turn', async ({ page }) => {
  await startCampaign(page, { first: '1 Jun 1942', maps: { GBII: 'Partial' } });
  await expect(page.getByRole('article').first()).toContainText('IV-Sturm');
  await expect(page.getByRole('article').last()).toContainText('Check scenario on GBII');
  // GBII has a removal and an exchange on 1 June, and removals on 8 and 15 June.
  for (const day of [5, 8, 12, 15, 19]) {
    await rollTheRest(page);
    await doubleTap(button(page, 'Next turn'));
    await expect(heading(page)).toContainText(`${day} Jun 1942`);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.getByRole('article')).not.toContainText(['from 8 Jun 1942']);
  await page.getByText('4 questions from earlier turns').click();
  await expect(page.getByRole('article')).toContainText(['from 8 Jun 1942']);
});

test('bad set-up gets a message and stores nothing', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('First turn', { exact: true }).selectOption('5 Jun 1942');
  await page.getByLabel('Last turn', { exact: true }).selectOption('1 Jun 1942');
  await button(page, 'Start campaign').click();
  await expect(page.getByRole('alert')).toHaveText('The end, 1 Jun 1942, is before the start, 5 Jun 1942.');
  await page.getByLabel('Last turn', { exact: true }).selectOption('8 Jun 1942');
  for (const out of await page.getByLabel('Out', { exact: true }).all()) await out.check();
  await button(page, 'Start campaign').click();
  await expect(page.getByRole('alert')).toContainText('No map set is in play');
  await page.reload();
  await expect(button(page, 'Start campaign')).toBeVisible();
});

test('a bad figure holds back the button that would store the last good one', async ({ page }) => {
  const status = page.getByLabel('Own supply status: figure', { exact: true });
  await page.goto('./');
  await page.getByText("The scenario's own supply or rail").click();
  await page.getByLabel('Own supply status', { exact: true }).check();
  await status.fill('999');
  await button(page, 'Start campaign').click();
  await expect(status).toBeFocused();
  await status.fill('9');
  await button(page, 'Start campaign').click();
  await expect(region(page, 'Supply')).toContainText('Status 9, set by the scenario');

  await button(page, 'Situation').click();
  await page.getByText("The scenario's own Axis supply or rail").click();
  await status.fill('2.5');
  await button(page, 'Apply').click();
  await expect(status).toBeFocused();
  await page.keyboard.press('Escape');

  await button(page, 'Supply: table and overrule').click();
  await page.getByText('Set it by hand').click();
  const sp = page.getByRole('textbox', { name: /^SPs this turn/ });
  await sp.fill('-4');
  await button(page, 'Use this').click();
  await expect(sp).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Nothing to undo')).toBeDisabled();
});

test('the sequence of play and the Soviet side', async ({ page }) => {
  await startCampaign(page, { first: '22 Dec 1941', maps: { EatG: 'Out', CB: 'Out' } });
  await button(page, 'Situation').click();
  await page.getByText('More on the turn sheet').click();
  await page.getByLabel('Sequence of play').check();
  await page.getByLabel('Soviet side').check();
  await button(page, 'Apply').click();
  await typeDice(page, 'weather', 2);
  await typeDice(page, 'first player', 7, 7, 4, 9);
  await expect(region(page, 'First player')).toContainText('Soviet chooses, after a tie');
  await button(page, 'Axis goes first').click();
  await expect(region(page, 'Sequence of play')).toContainText('Air bases refit at half rate');
  await page.getByLabel('Phase', { exact: true }).selectOption('Axis turn · Reaction (Soviet acts)');
  await expect(region(page, 'Soviet supply')).toContainText('Status 7 = 5 GBII + 2 Main Effort');
  await typeDice(page, 'soviet supply', 7);
  await expect(region(page, 'Soviet supply')).toContainText(/14 SP.*Status 7/);
  await page.reload();
  await expect(region(page, 'Sequence of play')).toContainText('Limited flight: no air operations');
  await expect(page.getByText('unverified')).toBeVisible();
  await expectClean(page);
});
