import { createEffect, createMemo, createSignal, type Accessor } from 'solid-js';
import { ledgerOf, type Ledger } from '../../../campaign/forces/ledger.ts';
import { forcesTables, type ForcesTables } from '../../../campaign/forces/tables.ts';
import type { CampaignCommand } from '../../../campaign/state.ts';
import type { ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import { readingsOn, type Topic } from '../../../ocs/arrivals/topics.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { useReference } from '../../game/GameContext.tsx';
import './forces.css';

/** One side's ledger in an open campaign, and the way to write in it. */
export interface LiveForces {
  readonly tables: ForcesTables;
  readonly readings: (...topics: Topic[]) => number[];
  readonly ledger: Accessor<Ledger>;
  /** False once the campaign is over. */
  readonly editable: Accessor<boolean>;
  /** The key of a draft that belongs to the open turn. */
  readonly draftKey: (form: string) => string;
  /** Runs a command as one tap, and then `done` unless it was refused. */
  readonly act: (command: CampaignCommand, done?: () => void) => void;
}

export function useForces(live: LiveCampaign, side: ScheduledSide): LiveForces {
  const tables = forcesTables(side, useReference());
  const ledger = createMemo(() => ledgerOf(tables, live.state()));
  return {
    tables,
    readings: (...topics) => readingsOn(side.schedule, ...topics),
    ledger,
    editable: () => !live.state().current.closed,
    draftKey: (form) => `${form}.${side.id}.${live.snapshot().journal.id}.${live.state().current.turn}`,
    act: (command, done) => void live.act(command).then((accepted) => accepted && done?.()),
  };
}

/** The counter whose dialog is open. The dialog closes when the counter goes, and an undo does not reopen it. */
export function createOpened<T extends { id: string }>(
  held: Accessor<readonly T[]>,
): [Accessor<T | undefined>, (id: string | undefined) => void] {
  const [id, setId] = createSignal<string>();
  const opened = createMemo(() => held().find((one) => one.id === id()));
  createEffect(() => opened() ?? setId(undefined));
  return [opened, setId];
}
