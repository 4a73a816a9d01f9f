import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import { flightNamed, groundNamed, type Conditions, type Weather } from '../weather/weather.ts';
import { iceEffects, mudEffects, refitEffects } from '../weather/words.ts';

export const LIMITS = ['refit', 'movement', 'ice', 'paths', 'flight-only-here', 'no-flight'] as const;

export const CHARTS = [
  'refit',
  'breakout',
  'overrun',
  'air-strike',
  'barrage',
  'attrition',
  'combat',
] as const;

export interface Phase extends Named {
  readonly steps: string;
  /** The side that is not phasing acts. */
  readonly opponent: boolean;
  /** The side's supply, repls and arrivals come here. */
  readonly admin: boolean;
  /** The id of the phase beside which it is shown. Without it, the sheet stops here. */
  readonly with?: string;
  readonly charts: readonly (typeof CHARTS)[number][];
  /** The ways in which the weather can bite here. */
  readonly weather: readonly (typeof LIMITS)[number][];
}

export interface Sequence extends Provenance {
  readonly phases: readonly Phase[];
}

/** One phase of one side's player turn. */
export interface Stage {
  readonly side: string;
  readonly phase: Phase;
}

/** Both player turns, in order. */
export function stagesOf(sequence: Sequence, sides: readonly string[], first: string): Stage[] {
  const order = [first, ...sides.filter((side) => side !== first)];
  return order.flatMap((side) => sequence.phases.map((phase) => ({ side, phase })));
}

/** Phases of one player turn that are shown together, and the one of them at which the sheet stops. */
export interface Leg {
  readonly stop: Stage;
  readonly stages: readonly Stage[];
}

export const legsOf = (stages: readonly Stage[]): Leg[] =>
  stages
    .filter(({ phase }) => phase.with === undefined)
    .map((stop) => ({
      stop,
      stages: stages.filter(
        ({ side, phase }) => side === stop.side && (phase.with ?? phase.id) === stop.phase.id,
      ),
    }));

/** What these conditions mean in one phase. `ground` is for one to which a streak has added ice. */
export function phaseLimits(
  table: Weather,
  phase: Phase,
  conditions: Conditions,
  ground = groundNamed(table, conditions.ground),
): string[] {
  const flight = flightNamed(table, conditions.flight);
  const mud = mudEffects(table, ground);
  const grounded = flight.restricted ? [`${flight.text}. ${flight.effect ?? "See your game's rules."}`] : [];
  const limits = {
    refit: refitEffects(ground),
    movement: mud,
    ice: iceEffects(table, ground),
    paths: [
      ...(mud.length > 0 ? [`Draw and throw ignore the ${ground.name} costs.`] : []),
      ...(ground.frozen.length > 0 ? ['Draw and throw use the frozen costs where there are any.'] : []),
    ],
    'flight-only-here': flight.movementOnly
      ? [`${flight.text}: this is the only phase for your aircraft.`]
      : grounded,
    'no-flight': flight.movementOnly ? [`${flight.text}: no air operations.`] : grounded,
  };
  return phase.weather.flatMap((limit) => limits[limit]);
}
