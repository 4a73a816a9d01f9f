import { createEffect, createSignal, Show, type JSX } from 'solid-js';
import { askForPersistence, isPersistent } from '../parts/persistence.ts';
import { createPreference } from '../parts/preference.ts';
import { UnsavedActions } from '../parts/SaveStatus.tsx';
import { storedJournals } from '../parts/stored-journals.ts';
import { loadSheet } from '../screens/turn/load-sheet.ts';
import { startWorker, updateState } from './offline.ts';
import { PlainAddress } from './PlainAddress.tsx';
import { UpdateNotice } from './UpdateNotice.tsx';
import { createWakeLock } from './wake-lock.ts';

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Asks once there is something to keep. A no may become a yes, but Firefox asks the player: so only weekly. */
function createPersistenceRequest(): void {
  const [askedAt, setAskedAt] = createPreference('persistence-asked');
  createEffect(() => {
    if (isPersistent() !== false || !storedJournals()?.length) return;
    if (Date.now() - Number(askedAt() ?? 0) < WEEK) return;
    setAskedAt(String(Date.now()));
    void askForPersistence();
  });
}

/** What runs behind every screen, once the first is usable. */
export default function Services(): JSX.Element {
  const [putOff, setPutOff] = createSignal(false);
  loadSheet();
  void startWorker();
  // By the time that a step cannot be saved, the network may be gone too.
  UnsavedActions.preload().catch(() => undefined);
  createWakeLock();
  createPersistenceRequest();
  return (
    <>
      <PlainAddress />
      <Show when={updateState() && !putOff()}>
        <UpdateNotice>
          <button type="button" class="quiet" onClick={() => setPutOff(true)}>
            Not now
          </button>
        </UpdateNotice>
      </Show>
    </>
  );
}
