// The events by which a campaign starts as its scenario says.
import { groupBy } from '../kernel/lists.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { SideStart } from '../ocs/scenarios.ts';
import { NO_FACTS, type SideFacts } from '../ocs/situation.ts';
import type { EventOf } from './events.ts';

/** The scenario's status and rail caps, except where the player has given his own. */
export function startingFacts(start: SideStart | undefined, given: SideFacts = NO_FACTS): SideFacts {
  const status = given.status ?? start?.status;
  return { ...given, ...(status !== undefined && { status }), rail: { ...start?.rail, ...given.rail } };
}

export function startingForces(turn: Turn, side: string, start: SideStart | undefined): EventOf<'forces'>[] {
  if (!start?.pieces) return [];
  const { pax, eq, pieces } = start;
  const entry = { type: 'forces', turn, side } as const;
  const numbered = pieces.map(({ pool, counter }, i) => ({ pool, piece: { id: `s${i + 1}`, ...counter } }));
  return [
    ...[...groupBy(numbered, ({ pool }) => pool)].map(([set, some]): EventOf<'forces'> => ({
      ...entry,
      ...(set === undefined ? { act: 'loss' } : { act: 'pool', set }),
      pieces: some.map(({ piece }) => piece),
    })),
    ...(pax + eq > 0 ? [{ ...entry, act: 'stock' as const, pieces: [], points: { pax, eq } }] : []),
  ];
}
