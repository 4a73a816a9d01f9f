// Where drafts lie. Each tab works on its own, in `sessionStorage`, so that two tabs never type over each other.
// A phone that closes the app drops those, so each has a spare in `localStorage`, and a new tab starts from the spares.
const PREFIX = 'adjutant.draft.';
const STARTED = 'adjutant.started';

const SPARE_MS = 30 * 24 * 60 * 60 * 1000;
/** For all spares together: a twentieth of the storage, which also holds the player's own games. */
const SPARE_CHARACTERS = 250_000;

function unlessBarredOrFull<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Drops the spares that are old, and the oldest of those that are too many. A spare is its time, a space and its text. */
function pruneSpares(): { key: string; text: string }[] {
  const spares = Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const spare = localStorage.getItem(key) ?? '';
      return { key, at: parseInt(spare, 10), text: spare.slice(spare.indexOf(' ') + 1) };
    });
  let room = SPARE_CHARACTERS;
  return spares
    .sort((a, b) => b.at - a.at)
    .filter(({ key, at, text }) => {
      const size = key.length + text.length;
      const kept = Math.abs(Date.now() - at) < SPARE_MS && size <= room;
      if (kept) room -= size;
      else localStorage.removeItem(key);
      return kept;
    });
}

/** Once for each load of the page, before any draft is read. */
export function openDrafts(): void {
  unlessBarredOrFull(() => {
    const spares = pruneSpares();
    if (sessionStorage.getItem(STARTED)) return;
    for (const { key, text } of spares) sessionStorage.setItem(key, text);
  });
  unlessBarredOrFull(() => sessionStorage.setItem(STARTED, '1'));
}

export const readDraft = (name: string): unknown =>
  unlessBarredOrFull((): unknown => JSON.parse(sessionStorage.getItem(PREFIX + name) ?? ''));

/** `undefined` removes it. */
export function writeDraft(name: string, value: unknown): void {
  const key = PREFIX + name;
  const text = value === undefined ? undefined : JSON.stringify(value);
  unlessBarredOrFull(() => (text ? sessionStorage.setItem(key, text) : sessionStorage.removeItem(key)));
  unlessBarredOrFull(() => {
    localStorage.removeItem(key);
    if (text && text.length < SPARE_CHARACTERS) localStorage.setItem(key, `${Date.now()} ${text}`);
  });
}
