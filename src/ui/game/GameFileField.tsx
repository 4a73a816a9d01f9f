import { createUniqueId, For, Show, type JSX } from 'solid-js';
import { InputError } from '../../kernel/errors.ts';
import { TableFaults } from '../../kernel/table.ts';
import { parseGameFile, UNCHECKED } from '../../ocs/game-file.ts';
import type { Game } from '../../ocs/game.ts';
import { loadOwnGame } from '../../ocs/load-game.ts';
import { Notice } from '../parts/Page.tsx';
import { createTask } from '../parts/task.ts';

/** Reads a game file, or lists its faults. */
export default function GameFileField(props: { onRead: (game: Game | undefined) => void }): JSX.Element {
  const id = createUniqueId();
  const task = createTask();
  let input: HTMLInputElement | undefined;
  const read = async (): Promise<void> => {
    const file = input?.files?.[0];
    props.onRead(undefined);
    try {
      if (file) props.onRead(loadOwnGame(parseGameFile(new Uint8Array(await file.arrayBuffer()))));
    } catch (fault) {
      // So that the same file can be chosen again once it is mended.
      if (input) input.value = '';
      throw fault instanceof TableFaults
        ? new InputError(fault.code, `${fault.message}\n${UNCHECKED}`)
        : fault;
    }
  };
  return (
    <>
      <div class="field">
        <label for={id}>Game file</label>
        <input ref={(element) => (input = element)} id={id} type="file" onChange={() => task.run(read)} />
        <small>
          A game's tables as one text file, such as <code>adjutant game export</code> writes. They travel
          inside the campaign.
        </small>
      </div>
      <Show when={task.error()}>
        {(faults) => (
          <Notice tone="error">
            <b>This file cannot be played.</b>
            <For each={faults().split('\n')}>{(fault) => <p class="user-text">{fault}</p>}</For>
          </Notice>
        )}
      </Show>
    </>
  );
}
