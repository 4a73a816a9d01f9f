import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import type { Pooled } from '../../../campaign/forces/books.ts';
import { strike } from '../../../campaign/forces/losses.ts';
import { addToPool, releasable, releaseCounter } from '../../../campaign/forces/pool.ts';
import { forcesText } from '../../../campaign/forces/words.ts';
import { plural } from '../../../kernel/text.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { isInPlay, type MapSet } from '../../../ocs/maps.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Readings } from '../../game/Readings.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { createOpened, type LiveForces } from './live-forces.ts';
import { createPicker } from './drafts.ts';
import { Emergency } from './Emergency.tsx';
import { PoolTray } from './PoolTray.tsx';
import { addText, UnitPicker } from './UnitPicker.tsx';

/** It stays open, as a starting pool has many counters. */
function AddDialog(props: { forces: LiveForces; set: MapSet; onClose: () => void }): JSX.Element {
  const [units, setUnits] = createSignal<readonly Unit[]>([]);
  const picker = untrack(() => createPicker(props.forces, `pool.${props.set.id}`));
  const leave = (): void => {
    props.onClose();
    picker.clear();
  };
  const add = (): void => {
    props.forces.act(addToPool(props.forces.ledger(), props.set.id, units()), () => {
      const added = props.forces.ledger().entries.at(-1)?.pieces.length ?? 0;
      announce(`Added ${plural(added, 'counter')} to the ${props.set.name} pool`);
      picker.next();
    });
  };
  return (
    <Dialog title={`Add to the ${props.set.name} pool`} onClose={props.onClose}>
      <UnitPicker ledger={props.forces.ledger()} picker={picker} whole onChange={setUnits} />
      <div class="action-bar">
        <button type="button" onClick={leave}>
          {units().length > 0 ? 'Cancel' : 'Done'}
        </button>
        <SubmitButton class="primary" disabled={units().length === 0} onClick={add}>
          {addText(units())}
        </SubmitButton>
      </div>
    </Dialog>
  );
}

function CounterDialog(props: { forces: LiveForces; pooled: Pooled; onClose: () => void }): JSX.Element {
  const release = (free: boolean): void =>
    props.forces.act(releaseCounter(props.forces.ledger(), props.pooled.id, { free }));
  return (
    <Dialog title={unitName(props.pooled.unit)} onClose={props.onClose}>
      <Show when={releasable(props.forces.ledger()).includes(props.pooled)}>
        <button type="button" class="primary" onClick={() => release(false)}>
          Release for an Emergency repl
        </button>
      </Show>
      <button type="button" onClick={() => release(true)}>
        Release without a repl
      </button>
      <button
        type="button"
        class="danger"
        onClick={() => props.forces.act(strike(props.forces.ledger(), props.pooled.id))}
      >
        Take it off the records
      </button>
    </Dialog>
  );
}

export function Pool(props: { forces: LiveForces }): JSX.Element {
  const game = useGame();
  const [opened, open] = createOpened(() => props.forces.ledger().pool);
  const inSet = (set: string): Pooled[] => props.forces.ledger().pool.filter((one) => one.set === set);
  const sets = (): MapSet[] =>
    game.mapSets.filter(
      ({ id }) => isInPlay(props.forces.ledger().campaign.current.settings.maps, id) || inSet(id).length > 0,
    );
  const releases = createMemo(() =>
    props.forces
      .ledger()
      .entries.filter(({ act }) => act === 'release')
      .reverse(),
  );
  return (
    <>
      <div class="forces-note">
        <Emergency forces={props.forces} />
      </div>
      <div class="columns">
        <For each={sets()}>
          {(set) => (
            <Section
              title={`${set.name} pool`}
              actions={
                <Show when={props.forces.editable()}>
                  <DialogButton class="quiet" text="Add" label={`Add to the ${set.name} pool`}>
                    {(close) => <AddDialog forces={props.forces} set={set} onClose={close} />}
                  </DialogButton>
                </Show>
              }
            >
              <Show when={inSet(set.id).length > 0} fallback={<p class="muted">No counters.</p>}>
                <PoolTray counters={inSet(set.id)} disabled={!props.forces.editable()} onPick={open} />
              </Show>
            </Section>
          )}
        </For>
      </div>
      <Show when={!props.forces.ledger().keeps.pool}>
        <Disclosure summary="What goes into a pool">
          <p>
            Your scenario lists the counters that start in the Emergency pool. Enter them here, and the turn
            sheet will offer them to Emergency repls and say which are already released.
          </p>
          <Readings numbers={props.forces.readings('emergency', 'starting-pool')} />
        </Disclosure>
      </Show>
      <Show when={releases().length > 0}>
        <Disclosure summary={`Released by you (${releases().length})`}>
          <ol class="list forces-history">
            <Index each={releases()}>
              {(entry) => (
                <li class="user-text">
                  <b>{turnText(entry().turn)}:</b> {forcesText(game, entry())}
                </li>
              )}
            </Index>
          </ol>
        </Disclosure>
      </Show>
      <Show when={opened()}>
        {(pooled) => (
          <CounterDialog forces={props.forces} pooled={pooled()} onClose={() => open(undefined)} />
        )}
      </Show>
    </>
  );
}
