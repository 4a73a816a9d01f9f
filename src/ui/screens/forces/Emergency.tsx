import { For, Show, type JSX } from 'solid-js';
import { declineReleases, releasable, releaseCounter } from '../../../campaign/forces/pool.ts';
import { game } from '../../../data/game.table.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { listText, plural } from '../../../kernel/text.ts';
import { setName } from '../../../ocs/maps.ts';
import { Readings } from '../../game/Readings.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import type { Desk } from './desk.ts';
import { PoolTray } from './PoolTray.tsx';

function leftText({ ledger }: Desk): string {
  const shares = [...groupBy(ledger().unspent.releases, (set) => set)].map(
    ([set, { length }]) =>
      `${plural(length, 'counter')} from ${set ? `the ${setName(game, set)} pool` : 'any pool'}`,
  );
  return `You may release ${listText(shares)} this turn.`;
}

function ReleaseDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const inSet = (set: string): ReturnType<typeof releasable> =>
    releasable(props.desk.ledger()).filter((one) => one.set === set);
  return (
    <Dialog title="Release from the pool" onClose={props.onClose}>
      <p aria-live="polite">{leftText(props.desk)} Tap one to release it.</p>
      <For each={game.mapSets}>
        {({ id, name }) => (
          <Show when={inSet(id).length > 0}>
            <h3 class="label">{name}</h3>
            <PoolTray
              counters={inSet(id)}
              verb="Release"
              onPick={(counter) => props.desk.act(releaseCounter(props.desk.ledger(), counter))}
            />
          </Show>
        )}
      </For>
      <Readings numbers={[20]} />
    </Dialog>
  );
}

/** This turn's Emergency points, for as long as any is left. */
export function Emergency(props: { desk: Desk }): JSX.Element {
  return (
    <Show when={props.desk.ledger().unspent.releases.length > 0}>
      <Show
        when={releasable(props.desk.ledger()).length > 0}
        fallback={<p>{leftText(props.desk)} Your records have none there.</p>}
      >
        <p>{leftText(props.desk)}</p>
        <div class="row no-print">
          <DialogButton class="primary" text="Pick counters">
            {(close) => <ReleaseDialog desk={props.desk} onClose={close} />}
          </DialogButton>
          <button type="button" onClick={() => props.desk.act(declineReleases(props.desk.ledger()))}>
            Decline
          </button>
        </div>
      </Show>
    </Show>
  );
}
