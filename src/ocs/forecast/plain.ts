// A forecast as plain JSON, for scripts. Add to it, but never change a field.
import type { Spread } from '../../kernel/distribution.ts';
import type { Geography } from '../maps.ts';
import type { Forecast } from './forecast.ts';
import { chanceOfAtLeast } from './supply.ts';
import { scheduledTotal } from './timeline.ts';
import { answerText } from './weather-words.ts';
import { forecastCautions } from './words.ts';

const spread = ({ mean, low, high }: Spread): Spread => ({ mean, low, high });

export function forecastData(game: Geography, forecast: Forecast, atLeast?: number): object {
  const { plan, supply, repls, weather, timeline } = forecast;
  const scheduled = (kind: string): number | null =>
    timeline.hasSchedule ? scheduledTotal(timeline.turns, kind) : null;
  return {
    date: plan.first,
    to: plan.last,
    side: plan.side.id,
    unverified: plan.side.confidence === 'single-source',
    supply: {
      ...spread(supply),
      scheduled: scheduled('sp'),
      ...(atLeast !== undefined && {
        atLeast: { sp: atLeast, probability: chanceOfAtLeast(supply, atLeast) },
      }),
      distribution: [...supply.distribution].map(([sp, probability]) => ({ sp, probability })),
    },
    repls: Object.fromEntries(
      repls.map((repl) => [
        repl.kind,
        { ...spread(repl), beforeAllocation: repl.rolled, scheduled: scheduled(repl.kind) },
      ]),
    ),
    weather: weather.answers.map((answer) => ({
      question: answerText(plan, answer),
      anyOf: answer.condition.results,
      when: answer.when,
      zones: Object.fromEntries(weather.zones.map((zone, i) => [zone, answer.byZone[i]])),
      either: answer.either,
    })),
    turns: timeline.turns.map(({ turn, focus, status, caps }, i) => ({
      date: turn,
      schwerpunkt: focus,
      status,
      rail: Object.fromEntries(caps.rail.flatMap(({ set, cap }) => (cap === null ? [] : [[set, cap]]))),
      ground: Object.fromEntries(weather.turns[i]?.rolls[0]?.ground ?? []),
      flight: Object.fromEntries(weather.turns[i]?.rolls[0]?.flight ?? []),
    })),
    cautions: forecastCautions(game, plan),
  };
}
