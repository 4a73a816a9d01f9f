import { For, type JSX } from 'solid-js';
import { Section } from '../../../ui/parts/Page.tsx';
import { tables } from '../star.table.ts';

function Points(props: { title: string; points: readonly string[] }): JSX.Element {
  return (
    <Section title={props.title}>
      <ul class="star-points">
        <For each={props.points}>{(point) => <li>{point}</li>}</For>
      </ul>
    </Section>
  );
}

export function Notes(): JSX.Element {
  return (
    <div class="columns">
      <Points title="In every match" points={tables.notes.reminders} />
      <div class="stack">
        <Points title="Missing from the text" points={tables.notes.missing} />
        <Points title="How this aid reads it" points={Object.values(tables.notes.readings)} />
      </div>
    </div>
  );
}
