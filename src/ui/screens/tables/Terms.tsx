import { Index, type JSX } from 'solid-js';

/** Short headings, each with its text. */
export function Terms(props: { lines: readonly (readonly [term: string, text: string])[] }): JSX.Element {
  return (
    <dl class="tables-reading">
      <Index each={props.lines}>
        {(line) => (
          <div>
            <dt>{line()[0]}</dt>
            <dd>{line()[1]}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
