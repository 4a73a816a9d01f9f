import { expect } from 'vitest';
import { campaignKind } from '../../../src/campaign/kind.ts';
import { planFor, type Premises } from '../../../src/campaign/forecast/plan.ts';
import { startCampaign, type Setup } from '../../../src/campaign/setup.ts';
import type { CampaignCommand } from '../../../src/campaign/state.ts';
import { replay, run } from '../../../src/kernel/replay.ts';
import { forecast, type Forecast } from '../../../src/ocs/forecast/forecast.ts';
import { answerText } from '../../../src/ocs/forecast/weather-words.ts';
import { fullMaps, parseMaps } from '../../../src/ocs/maps.ts';
import { NO_FACTS } from '../../../src/ocs/situation.ts';
import { caseBlue } from '../../support/games.ts';

export const game = caseBlue;
export const [axis, soviet] = game.sides;
export const kind = campaignKind(game);

export const on = (text: string) => parseMaps(game, text);

export function premises(first: string, last: string, more: Partial<Premises> = {}): Premises {
  return { side: axis, first, last, maps: fullMaps(game), options: [], facts: NO_FACTS, ...more };
}

export const ahead = (...given: Parameters<typeof premises>) =>
  forecast(game, planFor(game, premises(...given)));

/** North, South and either, for the question with these words. */
export function chances({ plan, weather }: Forecast, question: string) {
  const answer = weather.answers.find((one) => answerText(plan, one) === question);
  return answer && [...answer.byZone, answer.either];
}

export const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 10));

export const begin = (setup: Setup, seed = 'plan') =>
  replay(kind, startCampaign(game, setup, { lineage: 'test', seed }).entries);

export const played = (setup: Setup, ...commands: CampaignCommand[]) =>
  commands.reduce((before, command) => run(kind, before, command), begin(setup)).state;

/** The share of each value among equally likely ones, in rising order. */
export function counted(values: readonly number[]) {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b).map(([value, count]) => [value, count / values.length]);
}

export function expectCounted(distribution: ReadonlyMap<number, number>, values: readonly number[]) {
  expect([...distribution]).toEqual(counted(values).map(([value, p]) => [value, expect.closeTo(p, 12)]));
}
