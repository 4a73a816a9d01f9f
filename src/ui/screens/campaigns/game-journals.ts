// In a backup, a player's own game travels as a journal of one event, so it is checked and rescued as any other is.
import * as v from 'valibot';
import { beginJournal, type Journal, type JournalKind } from '../../../kernel/journal.ts';
import { untakenName } from '../../../kernel/journal-names.ts';
import { replay } from '../../../kernel/replay.ts';
import { fieldsOf } from '../../../ocs/corrections/written.ts';
import type { GameFiles } from '../../../ocs/game.ts';
import type { StoredJournal } from '../../../storage/journals.ts';
import { forgetGame, keepGame, ownGame, ownGames, twinOf } from '../../game/own-games.ts';
import { freshOrigin } from '../../parts/stored-journals.ts';
import type { Match } from './relatives.ts';

const eventSchema = v.object({ type: v.literal('tables'), tables: v.record(v.string(), v.unknown()) });

const gameKind: JournalKind<v.InferOutput<typeof eventSchema>, GameFiles> = {
  id: 'game',
  noun: 'game',
  eventSchema,
  fold: (entries) => entries.at(-1)?.event.tables ?? {},
  label: () => 'tables',
};

/** A game's name has at most 100 characters, `(copy 2)` included. */
const COPY_STEM = 85;

export const isGame = ({ kind }: Journal): boolean => kind === gameKind.id;

export const gameJournals = (): StoredJournal[] =>
  ownGames().flatMap(({ id, name }) => {
    const tables = ownGame(id);
    return tables
      ? {
          id,
          ...beginJournal(gameKind, name || 'Own game', freshOrigin(), [{ type: 'tables' as const, tables }]),
        }
      : [];
  });

/** How a game from a file stands to those kept here, with the tables to keep. Throws if it cannot be played. */
export async function matchGame(journal: Journal): Promise<Match & { tables: GameFiles }> {
  const tables = replay(gameKind, journal.entries).state;
  const { name } = (await import('../../../ocs/load-game.ts')).loadGame(tables);
  if (twinOf(tables)) return { tables, relation: `The same as "${name}" here.`, suggested: 'skip' };
  const taken = ownGames().map((game) => game.name);
  if (!taken.includes(name)) return { tables, relation: 'New to this browser.', suggested: 'add' };
  return {
    tables: {
      ...tables,
      game: { ...fieldsOf(tables.game), name: untakenName(name.slice(0, COPY_STEM), taken, 'copy') },
    },
    relation: `It differs from "${name}" here, so it is added as a copy.`,
    suggested: 'add',
  };
}

/** Keeps these games if `alongside` succeeds too, and otherwise none of them. */
export async function keepGames<T>(games: readonly GameFiles[], alongside: () => Promise<T>): Promise<T> {
  const added: string[] = [];
  try {
    for (const tables of games) if (!twinOf(tables)) added.push(keepGame(tables));
    return await alongside();
  } catch (error) {
    added.forEach(forgetGame);
    throw error;
  }
}
