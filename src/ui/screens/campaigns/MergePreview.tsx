import { For, Show, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import { News } from '../../company/News.tsx';
import { Notice } from '../../parts/Page.tsx';
import type { Merger } from './merger.ts';

/** What clashes and what is new, before a file is taken in. */
export function MergePreview(props: { merger: Merger }): JSX.Element {
  return (
    <>
      <Show when={props.merger.clashes.length > 0} fallback={<small>Nothing clashes.</small>}>
        <Notice tone="warn">
          <p>
            <strong>{plural(props.merger.clashes.length, 'step')} will be set aside.</strong> You can choose
            otherwise afterwards.
          </p>
          <For each={props.merger.clashes}>
            {({ seat, what, why, inFile }) => (
              <p class="user-text">
                {inFile ? 'In the file' : 'Here'}: {seat}'s {what}. {why}
              </p>
            )}
          </For>
        </Notice>
      </Show>
      <News title="What is new" turns={props.merger.news} />
    </>
  );
}
