import { createMemo, For, Index, type JSX } from 'solid-js';
import type { Going } from '../../../ocs/terrain/hop-cost.ts';
import { moveCost } from '../../../ocs/terrain/movement.ts';
import { TERRAIN_KINDS, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { linesToday } from '../../../ocs/terrain/today.ts';
import { KIND_NAMES, STATE_NAMES } from '../../../ocs/terrain/words.ts';

/** A key for each terrain, with what it costs today. */
export function RoutePad(props: {
  going: Going;
  full: boolean;
  onTap: (terrain: Terrain) => void;
}): JSX.Element {
  return (
    <For each={TERRAIN_KINDS}>
      {(kind) => (
        <div
          class="terrain-pad no-print"
          role="group"
          aria-label={KIND_NAMES[kind]}
          data-kind={kind}
          data-repeats
        >
          <Index
            each={linesToday(props.going.tables, 'movement', kind, props.going.ground).filter(
              ({ listed }) => listed,
            )}
          >
            {(line) => {
              const cost = createMemo(
                () =>
                  moveCost(props.going.tables, line().terrain, props.going.ground, props.going.mover).value,
              );
              return (
                <button type="button" disabled={props.full} onClick={() => props.onTap(line().terrain)}>
                  <span>{line().name}</span>{' '}
                  <span>
                    <b class={`terrain-${cost().kind}`}>{cost().printed}</b> {STATE_NAMES[line().state]}
                  </span>
                </button>
              );
            }}
          </Index>
        </div>
      )}
    </For>
  );
}
