// Crawls some of the app's screens. Each family of like controls gets one tap, and when all is still
// another on the same spot, 100-250 ms later by the tap clock. The second must change nothing.
import type { Page } from '@playwright/test';
import { routeOf } from '../route-support.ts';
import { installHands } from './hands.ts';

interface Look {
  address: string;
  stored: string;
  drafts: string;
  screen: string;
}

/** Where a family was first seen, and the taps that open its fold or dialog there. */
interface Sighting {
  look: Look;
  openers: string[];
}

const BRIEF_MS = 8;
/** Longer than any of the app's own pauses. */
const PATIENT_MS = 600;

export async function sweep(page: Page, screens: string[], seed: string, maxFaults: number) {
  await page.addInitScript(installHands, seed);
  await page.reload();
  const hands = (name: string, argument?: unknown) =>
    page.evaluate(([method, given]) => window.hands[method](given), [name, argument]);

  let [asked, answered] = [0, 0];
  page.on('request', () => asked++);
  page.on('requestfinished', () => answered++).on('requestfailed', () => answered++);
  let lastAsked = 0;
  /** Also waits for code that is loaded on demand. */
  async function look(quiet = BRIEF_MS): Promise<Look> {
    const now = await hands('look', quiet);
    if (asked === lastAsked && answered >= asked) return now;
    lastAsked = asked;
    return look(Math.max(quiet, 50));
  }

  const sightings = new Map<string, Sighting>();
  const waiting = new Set<string>();
  let present: string[] = [];
  async function survey(now: Look, openers: string[]) {
    present = [];
    if (!screens.includes(routeOf(now.address.slice(1) || '/')?.split('/:')[0])) return;
    if (await hands('fill')) now = await look();
    present = await hands('list');
    for (const family of present.filter((family) => !sightings.has(family))) {
      sightings.set(family, { look: now, openers });
      waiting.add(family);
    }
  }

  async function tapThrough(family: string, quiet: number) {
    let steps = [...sightings.get(family).openers, family];
    for (;;) {
      await look(quiet);
      if (await hands('fill')) await look(quiet);
      const here = await hands('list');
      const at = steps.findLastIndex((step) => here.includes(step));
      if (at < 0 || !(await hands('tap', steps[at]))) return false;
      steps = steps.slice(at + 1);
      if (steps.length === 0) return true;
    }
  }
  async function tapByAddress(family: string) {
    await hands('go', sightings.get(family).look.address);
    return tapThrough(family, BRIEF_MS);
  }
  let reloads = 0;
  async function tapAfresh(family: string, quiet: number) {
    reloads++;
    await hands('restore', sightings.get(family).look);
    await page.reload();
    answered = asked;
    return tapThrough(family, quiet);
  }

  async function secondTap(quiet: number) {
    const once = await look(quiet);
    await hands('tapAgain');
    const twice = await look(quiet);
    return { twice, changed: Object.keys(once).filter((part) => once[part] !== twice[part]) };
  }

  const [tried, missed, faults] = [[], [], []];
  for (const screen of screens) {
    await hands('go', screen);
    await survey(await look(PATIENT_MS), []);
  }
  while (waiting.size > 0 && faults.length < maxFaults) {
    // What is at hand comes first, but a link waits until all else is done.
    const isNear = (family: string) => waiting.has(family) && !family.startsWith('link to');
    const latest = [...waiting].reverse();
    const family = present.find(isNear) ?? latest.find(isNear) ?? latest[0];
    waiting.delete(family);
    if (!((await hands('tap', family)) || (await tapByAddress(family)) || (await tapAfresh(family, 50)))) {
      missed.push(family);
      present = [];
      continue;
    }
    tried.push(family);
    let { twice, changed } = await secondTap(BRIEF_MS);
    // On a busy machine the first tap's work may have come late. A real fault shows again with time to spare.
    if (changed.length > 0 && (await tapAfresh(family, PATIENT_MS)))
      ({ twice, changed } = await secondTap(PATIENT_MS));
    if (changed.length > 0) faults.push(`${family}: ${changed.join(', ')}`);
    const { look: before, openers } = sightings.get(family);
    const path = ({ address }: Look) => address.split('?')[0];
    await survey(twice, path(before) === path(twice) ? [...openers, family] : []);
  }
  return { tried, missed, faults, reloads };
}
