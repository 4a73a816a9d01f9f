import { For, type JSX } from 'solid-js';
import { Notice } from '../../parts/Page.tsx';

/** The readings that no source settles, each marked where it is used. */
export function Doubts(props: { doubts: readonly string[] }): JSX.Element {
  return (
    <For each={props.doubts}>
      {(doubt) => (
        <Notice tone="warn">
          <p>
            <strong>Unconfirmed.</strong> {doubt}
          </p>
        </Notice>
      )}
    </For>
  );
}
