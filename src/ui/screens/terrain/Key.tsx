import { Index, Show, type JSX } from 'solid-js';
import type { Note } from '../../../ocs/terrain/terrain.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { Disclosure, Notice, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';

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

export function Key(props: { notes: readonly Note[]; table: string; column?: string }): JSX.Element {
  const tables = useTerrain();
  const query = useQuery();
  return (
    <Section title="Key">
      <Show when={tables.movement.confidence === 'single-source'}>
        <Notice tone="warn">Unverified: check these figures against your own chart.</Notice>
      </Show>
      <Disclosure summary={props.notes.map(({ term }) => term).join(' · ')}>
        <Notes notes={props.notes} />
      </Disclosure>
      <div class="row no-print">
        <button type="button" onClick={() => query.set({ terrain: tables.features[0]?.id })}>
          Explain a terrain
        </button>
        <a
          class="button quiet"
          href={`#/tables/${props.table}${props.column ? `?column=${encodeURIComponent(props.column)}` : ''}`}
        >
          Printed table
        </a>
      </div>
    </Section>
  );
}
