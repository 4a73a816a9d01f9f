// A forecast as plain JSON, for scripts. Add to it, but never change a field.
import type { Spread } from '../../kernel/distribution.ts';
import type { Forecast } from './forecast.ts';
import { chanceOfAtLeast } from './supply.ts';
import { scheduledTotal } from './timeline.ts';
import { answerText } from './weather-words.ts';
import { forecastCautions, unverifiedTable } from './words.ts';

const spread = ({ mean, low, high }: Spread): Spread => ({ mean, low, high });

export function forecastData(forecast: Forecast, atLeast?: number): object {
  const { game, plan, supply, repls, extras, weather, timeline } = forecast;
  const scheduled = (kind: string): number | null =>
    timeline.hasSchedule ? scheduledTotal(timeline.turns, kind) : null;
  return {
    date: plan.first,
    to: plan.last,
    side: plan.side.id,
    ...(plan.whose && { for: plan.whose.id }),
    unverified: unverifiedTable(plan) !== undefined,
    supply: supply
      ? {
          ...spread(supply),
          scheduled: scheduled('sp'),
          ...(atLeast !== undefined && {
            atLeast: { sp: atLeast, probability: chanceOfAtLeast(supply, atLeast) },
          }),
          distribution: [...supply.distribution].map(([sp, probability]) => ({ sp, probability })),
          ...(supply.destinations.length > 0 && {
            destinations: Object.fromEntries(supply.destinations.map(({ id, mean }) => [id, { mean }])),
          }),
        }
      : null,
    repls: repls
      ? Object.fromEntries(
          repls.kinds.map((repl) => [
            repl.kind,
            { ...spread(repl), beforeAllocation: repl.rolled, scheduled: scheduled(repl.kind) },
          ]),
        )
      : null,
    ...(extras.length > 0 && {
      extras: Object.fromEntries(
        extras.map(({ step, results }) => [step.id, results.length > 0 ? results : null]),
      ),
    }),
    weather:
      weather?.answers.map((answer) => ({
        question: answerText(plan, answer),
        anyOf: answer.condition.results,
        ...(answer.condition.kind === 'streak' && { streak: answer.condition.streaks?.[0] }),
        when: answer.when,
        zones: Object.fromEntries(weather.zones.map((zone, i) => [zone, answer.byZone[i]])),
        either: answer.either,
      })) ?? null,
    turns: timeline.turns.map(({ turn, focus, status, caps }, i) => ({
      date: turn,
      schwerpunkt: focus ?? null,
      status,
      rail: Object.fromEntries(caps.rail.flatMap(({ set, cap }) => (cap === null ? [] : [[set, cap]]))),
      ground: Object.fromEntries(weather?.turns[i]?.zones[0]?.ground ?? []),
      flight: Object.fromEntries(weather?.turns[i]?.zones[0]?.flight ?? []),
    })),
    cautions: forecastCautions(game, plan),
  };
}
