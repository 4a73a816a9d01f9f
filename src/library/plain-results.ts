// The engine's results as plain data, the same for a look-up and a played turn.
import type { Roll } from '../kernel/dice.ts';
import type { Caps as RuledCaps } from '../ocs/caps/caps.ts';
import type { Outcome } from '../ocs/steps/outcome.ts';
import type { Conditions } from '../ocs/weather/weather.ts';
import type { Caps, Repls, Supply, Weather } from './results.ts';

type Rolled = Outcome & { readonly roll: Roll | null };

export function plainWeather(result: Conditions & Record<'groundRoll' | 'flightRoll', Roll | null>): Weather {
  const { ground, flight, groundRoll, flightRoll } = result;
  return { ground, flight, roll: groundRoll?.total ?? null, flightRoll: flightRoll?.total ?? null };
}

export function plainSupply({ status, roll, sp = 0, points }: Rolled): Supply<null> {
  return { status, roll: roll?.total ?? null, sp, ...(Object.keys(points).length > 0 && { points }) };
}

export function plainRepls({ roll, modifiedRoll, points, allocation }: Rolled): Repls {
  return { roll: roll?.total ?? null, modifiedRoll, points, allocation };
}

export function plainCaps({ rail, shipping }: RuledCaps): Caps {
  const capped = rail.flatMap(({ set, cap }) => (cap === null ? [] : [[set, cap] as const]));
  return { rail: Object.fromEntries(capped), shipping };
}
