import { For, Show, type JSX } from 'solid-js';
import { declineReleases, releasable, releaseCounter } from '../../../campaign/forces/pool.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { listText, plural } from '../../../kernel/text.ts';
import { setName } from '../../../ocs/maps.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Readings } from '../../game/Readings.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import type { LiveForces } from './live-forces.ts';
import { PoolTray } from './PoolTray.tsx';

function leftText({ ledger }: LiveForces): string {
  const shares = [...groupBy(ledger().unspent.releases, (set) => set)].map(
    ([set, { length }]) =>
      `${plural(length, 'counter')} from ${set ? `the ${setName(ledger().campaign.game, set)} pool` : 'any pool'}`,
  );
  return `You may release ${listText(shares)} this turn.`;
}

function ReleaseDialog(props: { forces: LiveForces; onClose: () => void }): JSX.Element {
  const game = useGame();
  const inSet = (set: string): ReturnType<typeof releasable> =>
    releasable(props.forces.ledger()).filter((one) => one.set === set);
  return (
    <Dialog title="Release from the pool" onClose={props.onClose}>
      <p aria-live="polite">{leftText(props.forces)} Tap one to release it.</p>
      <For each={game.mapSets}>
        {({ id, name }) => (
          <Show when={inSet(id).length > 0}>
            <h3 class="label">{name}</h3>
            <PoolTray
              counters={inSet(id)}
              verb="Release"
              onPick={(counter) => props.forces.act(releaseCounter(props.forces.ledger(), counter))}
            />
          </Show>
        )}
      </For>
      <Readings numbers={props.forces.readings('emergency')} />
    </Dialog>
  );
}

/** This turn's Emergency points, for as long as any is left. */
export function Emergency(props: { forces: LiveForces }): JSX.Element {
  return (
    <Show when={props.forces.ledger().unspent.releases.length > 0}>
      <Show
        when={releasable(props.forces.ledger()).length > 0}
        fallback={<p>{leftText(props.forces)} Your records have none there.</p>}
      >
        <p>{leftText(props.forces)}</p>
        <div class="row no-print">
          <DialogButton class="primary" text="Pick counters">
            {(close) => <ReleaseDialog forces={props.forces} onClose={close} />}
          </DialogButton>
          <button type="button" onClick={() => props.forces.act(declineReleases(props.forces.ledger()))}>
            Decline
          </button>
        </div>
      </Show>
    </Show>
  );
}
