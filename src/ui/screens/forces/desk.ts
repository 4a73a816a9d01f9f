import { createEffect, createMemo, createSignal, type Accessor } from 'solid-js';
import type { ForcesTables } from '../../../campaign/forces/books.ts';
import { ledgerOf, type Ledger } from '../../../campaign/forces/ledger.ts';
import type { CampaignCommand } from '../../../campaign/state.ts';
import { rebuildTable } from '../../../data/rebuild.table.ts';
import { replUses } from '../../../data/repl-uses.table.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import './forces.css';

export const tables: ForcesTables = { rebuild: rebuildTable, uses: replUses };

/** The ledger of an open campaign, and the way to write in it. */
export interface Desk {
  readonly ledger: Accessor<Ledger>;
  /** False once the campaign is over. */
  readonly editable: Accessor<boolean>;
  /** The key of a draft that belongs to the open turn. */
  readonly draftKey: (form: string) => string;
  /** Runs a command as one tap, and then `done` unless it was refused. */
  readonly act: (command: CampaignCommand, done?: () => void) => void;
}

export function createDesk(live: LiveCampaign): Desk {
  const ledger = createMemo(() => ledgerOf(tables, live.state()));
  return {
    ledger,
    editable: () => !live.state().current.closed,
    draftKey: (form) => `${form}.${live.snapshot().journal.id}.${live.state().current.turn}`,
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
