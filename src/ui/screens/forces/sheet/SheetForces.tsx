import { Show, Suspense, untrack, type JSX } from 'solid-js';
import { hasSchedule, type ScheduledSide } from '../../../../ocs/arrivals/owners.ts';
import type { Side } from '../../../../ocs/side.ts';
import { WithReference } from '../../../game/GameContext.tsx';
import { useSheet } from '../../turn/context.ts';
import { useForces, type LiveForces } from '../live-forces.ts';

type Draw = (forces: LiveForces) => JSX.Element;

function Loaded(props: { side: ScheduledSide; draw: Draw }): JSX.Element {
  return untrack(() => props.draw(useForces(useSheet().live, props.side)));
}

/** Gives a part of the turn sheet one side's records, once the tables for them have come. */
export function SheetForces(props: { side: Side | undefined; children: Draw }): JSX.Element {
  return (
    <Show when={props.side && hasSchedule(props.side) && props.side} keyed>
      {(side) => (
        <Suspense>
          <WithReference>
            <Loaded side={side} draw={props.children} />
          </WithReference>
        </Suspense>
      )}
    </Show>
  );
}
