// Which journal of each kind is open in this tab.
import { createEffect, createMemo, createRoot, type Accessor } from 'solid-js';
import type { JournalRow } from '../../storage/database.ts';
import { createPreference } from './preference.ts';
import { journalsOfKind, storedJournals } from './stored-journals.ts';

interface Choice {
  /** The id that was last chosen. It is known before the stored journals are. */
  readonly chosen: Accessor<string | undefined>;
  readonly choose: (id: string) => void;
  /** The chosen journal, or what replaced it, or else the one that was changed last. */
  readonly row: Accessor<JournalRow | undefined>;
}

const rowWith = (id?: string): JournalRow | undefined => storedJournals()?.find((row) => row.id === id);

function successorOf(id?: string): JournalRow | undefined {
  const row = rowWith(id);
  return row?.binnedAt === undefined ? row : successorOf(row.replacedBy);
}

function createChoice(kind: string): Choice {
  const [chosen, choose] = createPreference(`open.${kind}`);
  const row = createMemo(
    (before?: JournalRow) => successorOf(chosen()) ?? successorOf(before?.id) ?? journalsOfKind(kind)[0],
  );
  // A stand-in becomes the choice, so that neither a return from the bin nor a reload changes what is open.
  createEffect((before?: string) => {
    const id = row()?.id;
    // One that has just been made is chosen a moment before it is listed.
    const awaited = before !== undefined && !rowWith(chosen());
    if (id !== undefined && id !== chosen() && !awaited) choose(id);
    return id;
  });
  return { chosen, choose, row };
}

const choices = new Map<string, Choice>();

/** From the first call on, the choice follows the stored journals whichever screen is on show. */
export function choiceOf(kind: string): Choice {
  const choice = choices.get(kind) ?? createRoot(() => createChoice(kind));
  choices.set(kind, choice);
  return choice;
}
