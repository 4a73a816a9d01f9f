// A game's tables as the start of the player's own.
import { InputError } from '../kernel/errors.ts';
import { fieldsOf, withoutSeries } from './corrections/written.ts';
import type { GameFiles } from './game.ts';

const MAX_NAME = 60;

/** Under the player's name for it. What it lacks is now the player's to fill in. */
export function ownCopy(files: GameFiles, typed: string): GameFiles {
  const name = typed.trim();
  if (!name || name.length > MAX_NAME)
    throw new InputError('bad-name', `Give the game a name of up to ${MAX_NAME} characters.`);
  return { ...withoutSeries(files), game: { ...fieldsOf(files.game), name, aliases: [], lacks: [] } };
}

/** A changed table no longer passes for the printed one. One that was unverified stays so. */
export function markedOwn(before: GameFiles, after: GameFiles): GameFiles {
  return Object.fromEntries(
    Object.entries(after).map(([name, table]) => {
      const stands = table === before[name] || fieldsOf(table).confidence === 'single-source';
      return [name, stands ? table : { ...fieldsOf(table), confidence: 'own' }];
    }),
  );
}
