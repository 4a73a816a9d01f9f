// `--game` and `--campaign`. They are read before the other flags, whose help and checks are the game's.
import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { fetchWholeGame } from '../data/on-demand.ts';
import { DEFAULT_GAME, GAME_TITLES } from '../data/titles.ts';
import { InputError } from '../kernel/errors.ts';
import { matchNamed } from '../kernel/names.ts';
import { listText } from '../kernel/text.ts';
import type { Scope } from '../library/scope.ts';
import type { Game } from '../ocs/game.ts';
import { noteCorrections } from './corrected-note.ts';
import { readBytes } from './files.ts';
import type { DefineCommand, Io } from './io.ts';

const SHIPPED = listText(
  GAME_TITLES.map(({ id }) => id),
  'or',
);

export const shippedGames = (): Promise<Game[]> =>
  Promise.all(GAME_TITLES.map(({ id }) => fetchWholeGame(id)));

/** A shipped game by its id or name, or else the game in that file. Only the one that is asked for is loaded. */
export async function gameNamed(text = DEFAULT_GAME): Promise<Game> {
  const id = matchNamed(text, GAME_TITLES)?.id;
  // A name is matched without its punctuation, which would take `./smolensk` for the shipped game.
  if (id !== undefined && !(/[./\\]/.test(text) && existsSync(text))) return fetchWholeGame(id);
  if (existsSync(text)) return (await import('./own-game.ts')).readOwnGame(text);
  throw new InputError(
    'unknown-game',
    `Unknown game "${text}", and no such file. Use ${SHIPPED}, or a game file's path.`,
  );
}

async function scopeOf({ game, campaign }: { game?: string; campaign?: string }): Promise<Scope> {
  if (campaign === undefined) return { game: await gameNamed(game) };
  const opened = (await import('../library/open.ts')).openFile(readBytes(campaign));
  return { game: opened.game, campaign: opened.replay.state };
}

export const gameFlag = (): Option =>
  new Option('--game <game>', `${SHIPPED}, or a game file's path (default: ${DEFAULT_GAME})`);

const campaignFlag = (): Option =>
  new Option('--campaign <file>', "that campaign's game, maps and facts; it is only read").conflicts('game');

type DefineInScope = (command: Command, io: Io, scope: Scope) => void;

const withFlags =
  (flags: readonly (() => Option)[]) =>
  (define: DefineInScope): DefineCommand =>
  async (command, io, args) => {
    const early = new Command().copyInheritedSettings(command);
    for (const flag of flags) {
      early.addOption(flag());
      command.addOption(flag());
    }
    early.parseOptions([...args]);
    const scope = await scopeOf(early.opts());
    define(command, io, scope);
    noteCorrections(command, io, scope.game);
  };

/** Defines a look-up, which takes `--game` or `--campaign`. */
export const lookUp = withFlags([gameFlag, campaignFlag]);

/** Defines a command that takes `--game` alone. */
export const withGame = withFlags([gameFlag]);
