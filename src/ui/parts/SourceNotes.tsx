import './source-notes.css';
import { For, type JSX, type ParentProps } from 'solid-js';
import type { SourceNotes } from '../../kernel/source-notes.ts';
import { Section } from './Page.tsx';

function Lines(props: { lines: readonly string[] }): JSX.Element {
  return (
    <ul class="list">
      <For each={props.lines}>{(line) => <li>{line}</li>}</For>
    </ul>
  );
}

/** The readings that a result leaned on. */
export function ReadingNotes(props: {
  notes: Pick<SourceNotes, 'readings'>;
  numbers: readonly number[];
}): JSX.Element {
  return (
    <For each={props.notes.readings.filter(({ number }) => props.numbers.includes(number))}>
      {(reading) => (
        <small>
          <strong>Reading {reading.number}.</strong> {reading.text} {reading.read}
        </small>
      )}
    </For>
  );
}

/** After any cards of the caller's: a text's reference cards, what it leaves out, and every reading of it. */
export function NoteCards(props: ParentProps<{ notes: SourceNotes }>): JSX.Element {
  return (
    <div class="note-cards">
      {props.children}
      <For each={Object.entries(props.notes.cards)}>
        {([title, lines]) => (
          <Section title={title}>
            <Lines lines={lines} />
          </Section>
        )}
      </For>
      <Section title="Missing from the text">
        <Lines lines={props.notes.missing} />
      </Section>
      <Section title="How unclear passages are read">
        <ReadingNotes notes={props.notes} numbers={props.notes.readings.map(({ number }) => number)} />
      </Section>
    </div>
  );
}
