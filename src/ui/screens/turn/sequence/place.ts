import { createMemo, type Accessor } from 'solid-js';
import { phaseOf } from '../../../../campaign/sequence.ts';
import type { TurnRecord } from '../../../../campaign/state.ts';
import { sequence } from '../../../../data/sequence.table.ts';
import { legsOf, stagesOf, type Leg, type Stage } from '../../../../ocs/sequence/sequence.ts';

/** Where the table stands among a turn's phases. */
export interface Place {
  readonly first: string;
  readonly stages: readonly Stage[];
  readonly stage: Stage;
  readonly leg: Leg;
  /** The stop of the next leg, unless this is the last. */
  readonly next?: Stage;
}

/** Nothing until the first player is named. Stages and legs keep their identity, and so their rows the focus. */
export function createPlace(record: Accessor<TurnRecord>): Accessor<Place | undefined> {
  const now = createMemo(() => phaseOf(record()));
  const game = createMemo(() => record().game);
  const first = createMemo(() => now()?.first ?? '');
  const stages = createMemo(() =>
    stagesOf(
      sequence,
      game().sides.map(({ id }) => id),
      first(),
    ),
  );
  const legs = createMemo(() => legsOf(stages()));
  const place = createMemo(() => {
    const stage = stages().find(({ side, phase }) => side === now()?.side && phase.id === now()?.phase);
    const at = legs().findIndex((one) => stage && one.stages.includes(stage));
    const leg = legs()[at];
    return stage && leg && { first: first(), stages: stages(), stage, leg, next: legs()[at + 1]?.stop };
  });
  return place;
}
