import { Show, type Component, type JSX } from 'solid-js';
import type { Explained, Step } from '../../kernel/explain.ts';
import type { SourceNotes } from '../../kernel/source-notes.ts';
import { Disclosure } from './Page.tsx';
import { ReadingNotes } from './SourceNotes.tsx';
import { Working } from './Working.tsx';

type Line = Parameters<typeof Working>[0]['lines'][number];

/** Makes one game's view of a result's working and readings. With a `summary` they are one tap away. */
export function reasonsFor<Rule extends string>(
  notes: Pick<SourceNotes, 'readings'>,
  lineOf: (step: Step<Rule>) => Line,
): Component<{ of: Explained<unknown, Rule>; total?: Line; summary?: string }> {
  return (props) => {
    const Body = (): JSX.Element => (
      <div class="stack tight">
        <Working lines={[...props.of.steps.map(lineOf), ...(props.total ? [props.total] : [])]} />
        <ReadingNotes notes={notes} numbers={props.of.readings} />
      </div>
    );
    return (
      <Show when={props.summary} fallback={<Body />}>
        <Disclosure summary={props.summary}>
          <Body />
        </Disclosure>
      </Show>
    );
  };
}
