import * as v from 'valibot';
import { shippedGame } from '../data/shipped.ts';
import { DEFAULT_GAME, GAME_TITLES } from '../data/titles.ts';
import { InputError } from '../kernel/errors.ts';
import { weakMemo } from '../kernel/memo.ts';
import { findNamed } from '../kernel/names.ts';
import { parseGameFile } from '../ocs/game-file.ts';
import type { GameFiles, WholeGame } from '../ocs/game.ts';
import { loadOwnGame } from '../ocs/load-game.ts';
import { gameSummary } from './game-summary.ts';
import type { GameInput } from './inputs.ts';
import { openPlain } from './open.ts';
import type { Game, GameSummary } from './results.ts';
import type { Scope } from './scope.ts';

/** The games that ship, the default first. */
export const games = (): GameSummary[] => GAME_TITLES.map(({ id }) => gameSummary(shippedGame(id)));

/** So that a game's tables are checked once, however many look-ups read them. */
const ownGame = weakMemo((tables: GameFiles): WholeGame => loadOwnGame(tables));

/** Reads the text or the bytes of a game file. Its `InputError` names the faults, one to a line. */
export function readGame(content: string | Uint8Array): Game {
  if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
    throw new InputError('bad-input', 'Give the text or the bytes of a game file.');
  }
  const tables = parseGameFile(content);
  return { ...gameSummary(ownGame(tables)), tables };
}

/**
 * What the `game` or the `campaign` of an input stands for. Plain JavaScript may give no input at all.
 * @internal
 */
export function scopeOf(input: GameInput | undefined): Scope {
  const { game = DEFAULT_GAME, campaign } = input ?? {};
  if (campaign !== undefined) {
    if (input?.game !== undefined) throw new InputError('bad-input', 'Give a game or a campaign, not both.');
    const opened = openPlain(campaign);
    return { game: opened.game, campaign: opened.replay.state };
  }
  if (typeof game === 'string') return { game: shippedGame(findNamed(game, GAME_TITLES, 'game').id) };
  if (v.is(v.object({ tables: v.object({}) }), game)) return { game: ownGame(game.tables) };
  throw new InputError('bad-input', "Give a shipped game's id, or a game from readGame.");
}
