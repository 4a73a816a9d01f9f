// Each address was copied from release 1 after filling in its form, with the figures that it showed.
import { button } from './campaign-support.ts';
import { odds } from './combat-support.ts';
import { go } from './files-support.ts';
import { expect, test } from './support.ts';

const LINKS = [
  [
    '?attack=12%2B4.5+%2B+1%2F2&defence=3&attacker-ar=5&line=very-close&overrun=1',
    /17 against 3: Very Close 6:1, roll \+2.*76%.*16%/,
  ],
  [
    '?way=stacks&hex=light-woods&stack1=12.ar3.armor_20.ar3.steps3.lost1.oos&defenders=4.ar3&hexside1=minor-river&pick1=light-woods',
    /17 against 4: Close 4:1, roll \+0.*39%.*48%/,
  ],
  ['/barrage?line=close', /8-11From 12-16, shift -1Costs 3T.*58%.*8%/],
  ['/barrage?firer=air&strength=30&no-spotter=1', /8-11From 25-40, shift -3.*58%.*4%/],
  ['/attrition?ar=4', /AR 4.*42%/],
  ['/flak?hq=1&zone=1', /\+3.*dice of 8 or more.*42%/],
] as const;

test('the combat links of release 1 give its figures, even in a phase of overruns', async ({ page }) => {
  await page.goto('./#/combat?phase=movement');
  await expect(button(page, 'Overrun')).toHaveAttribute('aria-pressed', 'true');
  for (const [address, figures] of LINKS) {
    await go(page, `/combat${address}`);
    await expect(odds(page)).toContainText(figures);
  }
});
