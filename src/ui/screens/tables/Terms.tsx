import { Index, type JSX } from 'solid-js';

/** Short headings, each with its text. That of `chief` is bold. */
export function Terms(props: {
  lines: readonly (readonly [term: string, text: string])[];
  chief?: string;
}): JSX.Element {
  return (
    <dl class="tables-reading">
      <Index each={props.lines}>
        {(line) => (
          <div classList={{ 'tables-chief': line()[0] === props.chief }}>
            <dt>{line()[0]}</dt>
            <dd>{line()[1]}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
