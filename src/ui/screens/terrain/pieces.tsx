// What the movement and combat views share.
import { Index, Show, type JSX, type ParentProps } from 'solid-js';
import { terrainTables } from '../../../data/terrain.table.ts';
import type { Note } from '../../../ocs/terrain/notes.ts';
import type { TodayLine } from '../../../ocs/terrain/today.ts';
import { STATE_NAMES } from '../../../ocs/terrain/words.ts';
import { Section } from '../../parts/Page.tsx';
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

export function Notes(props: { notes: readonly Note[] }): JSX.Element {
  return (
    <dl class="terrain-notes">
      <Index each={props.notes}>
        {(note) => (
          <div>
            <dt>{note().term}</dt>
            <dd>{note().text}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}

export function Key(props: { notes: readonly Note[]; table: string }): JSX.Element {
  const query = useQuery();
  return (
    <Section title="Key">
      <Notes notes={props.notes} />
      <div class="row no-print">
        <button type="button" onClick={() => query.set({ terrain: terrainTables.features[0]?.id })}>
          Explain a terrain
        </button>
        <a class="button quiet" href={`#/tables/${props.table}`}>
          Printed table
        </a>
      </div>
    </Section>
  );
}
