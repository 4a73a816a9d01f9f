import { Show, type JSX } from 'solid-js';
import { Toggle } from './Choice.tsx';
import { Notice } from './Page.tsx';
import {
  askForPersistence,
  isPersistent,
  SAFARI_WARNING,
  safariMayClear,
  storageManager,
} from './persistence.ts';
import { hasShareSheet, usesShareSheet, useShareSheet } from './save-file.ts';
import { TaskButton } from './TaskButton.tsx';
import { announce } from './Toast.tsx';

async function ask(): Promise<void> {
  const granted = await askForPersistence();
  announce(granted ? 'The browser agreed.' : 'The browser said no. Installing the app often changes that.');
}

/** How safe the browser's storage is, and how exports leave it. */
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
        Each address keeps its own campaigns; this one is <b class="user-text">{location.host}</b>. To move
        them to another address or device, tap Export all under Campaigns at the old one, and Import at the
        new.
      </p>
      <Show when={hasShareSheet()}>
        <Toggle
          label="Export through the share sheet"
          hint="Otherwise an export is a download."
          checked={usesShareSheet()}
          onChange={useShareSheet}
        />
      </Show>
    </>
  );
}
