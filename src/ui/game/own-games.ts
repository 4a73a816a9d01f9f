// The player's own games that this browser keeps at hand. A campaign has its own copy of its game.
import { createSignal } from 'solid-js';
import { InputError } from '../../kernel/errors.ts';
import { fieldsOf, textOf } from '../../ocs/corrections/written.ts';
import type { GameFiles } from '../../ocs/game.ts';
import { randomToken } from '../../storage/journals.ts';

/** Each game is an item of its own, so two tabs cannot drop each other's. No shipped game's id starts so. */
const OWN = 'own.';
const STORE = 'adjutant.';

const [version, setVersion] = createSignal(0);
const changed = (): void => void setVersion((count) => count + 1);
addEventListener('storage', ({ key }) => key?.startsWith(STORE + OWN) && changed());

export function ownGame(id: string | undefined): GameFiles | undefined {
  version();
  try {
    return id?.startsWith(OWN) ? fieldsOf(JSON.parse(localStorage.getItem(STORE + id) ?? '')) : undefined;
  } catch {
    return undefined;
  }
}

const nameOfGame = (files: GameFiles | undefined): string => textOf(fieldsOf(files?.game).name ?? '');

export function ownGames(): { id: string; name: string }[] {
  version();
  try {
    const ids = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(STORE + OWN) ? key.slice(STORE.length) : [],
    );
    return ids.sort().map((id) => ({ id, name: nameOfGame(ownGame(id)) }));
  } catch {
    return [];
  }
}

/** The id of the kept game that has these very tables. */
export function twinOf(files: GameFiles): string | undefined {
  const text = JSON.stringify(files);
  return ownGames().find(({ id }) => localStorage.getItem(STORE + id) === text)?.id;
}

/** Ids sort by age, and an import makes several in one millisecond. */
const freshId = (): string => OWN + Date.now().toString(36) + randomToken().slice(0, 6);

/** Returns its id. Without one it is a new game, unless the very same is kept already. */
export function keepGame(files: GameFiles, id = twinOf(files) ?? freshId()): string {
  try {
    localStorage.setItem(STORE + id, JSON.stringify(files));
  } catch {
    throw new InputError(
      'not-kept',
      'This browser has no room for the game, or bars storing it. Delete a game that you have saved as a file.',
    );
  }
  changed();
  return id;
}

export function forgetGame(id: string): void {
  localStorage.removeItem(STORE + id);
  changed();
}
