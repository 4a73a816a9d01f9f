import { Index, type JSX } from 'solid-js';

/** Says under a result that it rests on corrected figures, and leads to the list of them. */
export function Corrected(props: { texts: readonly string[] }): JSX.Element {
  return (
    <Index each={props.texts}>
      {(text) => (
        <small>
          <a href="#/tables/corrections">{text().split(':', 1)}</a>
          {text().slice(text().indexOf(':'))}
        </small>
      )}
    </Index>
  );
}
