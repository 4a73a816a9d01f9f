import { Show, type JSX } from 'solid-js';
import { Notice } from '../../parts/Page.tsx';
import {
  askForPersistence,
  isPersistent,
  SAFARI_WARNING,
  safariMayClear,
  storageManager,
} from '../../parts/persistence.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';

async function ask(): Promise<void> {
  const granted = await askForPersistence();
  announce(granted ? 'The browser agreed.' : 'The browser said no. Installing the app often changes that.');
}

/** How safe the browser's storage is. */
export function StorageState(): JSX.Element {
  return (
    <>
      <p>
        Everything is stored in this browser alone.{' '}
        <Show when={isPersistent()} fallback="It may clear that when the device runs short of space.">
          It has promised to keep that, but only a backup outlives a lost phone or cleared site data.
        </Show>
      </p>
      <Show when={safariMayClear()}>
        <Notice tone="warn">{SAFARI_WARNING}</Notice>
      </Show>
      <Show when={storageManager && isPersistent() === false}>
        <div class="row">
          <TaskButton task={ask}>Ask the browser to keep it</TaskButton>
        </div>
      </Show>
      <p>
        Each address keeps its own campaigns; this one is <b class="user-text">{location.host}</b>. To move,
        Export all here and Import there.
      </p>
    </>
  );
}
