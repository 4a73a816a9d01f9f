import { Show, type JSX, type ParentProps } from 'solid-js';
import type { TodayLine } from '../../../ocs/terrain/today.ts';
import { STATE_NAMES } from '../../../ocs/terrain/words.ts';
import { useQuery } from '../../parts/query.ts';

/** A row of a table. A tap opens its terrain, as the key's button does for the keyboard. */
export function TerrainRow(props: ParentProps<{ line: TodayLine; under?: string }>): JSX.Element {
  const query = useQuery();
  return (
    <tr onClick={() => query.set({ terrain: props.line.terrain.id })}>
      <th scope="row">
        {props.line.name}{' '}
        <small>
          {props.under}{' '}
          <Show when={STATE_NAMES[props.line.state]}>
            {(state) => <span class="badge terrain-state">{state()}</span>}
          </Show>
        </small>
      </th>
      {props.children}
    </tr>
  );
}
