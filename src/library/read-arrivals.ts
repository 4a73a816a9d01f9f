import { decodeFile } from '../kernel/decode.ts';
import { InputError } from '../kernel/errors.ts';
import { vocabularyIn, withOrderOfArrival } from '../ocs/arrivals/printed/files.ts';
import { readPrinted } from '../ocs/arrivals/printed/read.ts';
import { withoutSeries } from '../ocs/corrections/written.ts';
import { loadOwnGame } from '../ocs/load-game.ts';
import { arrivalsIn } from './arrivals.ts';
import { gameSummary } from './game-summary.ts';
import { scopeOf } from './games.ts';
import type { GameInput } from './inputs.ts';
import type { ArrivalsListing } from './listed-entry.ts';
import { checkFields } from './read-input.ts';
import type { Game } from './results.ts';
import { readSide } from './scope.ts';

export interface ReadArrivalsResult extends ArrivalsListing {
  /** `line` is where the entry or sentence starts, counted from 1. */
  readonly unread: readonly { readonly line: number; readonly text: string; readonly why: string }[];
  /** The game with what was read as the side's whole order of arrival. Any look-up takes it as its `game`. */
  readonly game: Game;
}

type Input = Pick<GameInput, 'game'> & { readonly side?: string };

/** Reads the text or the bytes of an order of arrival as printed. It throws if not one entry can be read. */
export function readArrivals(content: string | Uint8Array, input: Input = {}): ReadArrivalsResult {
  if (typeof content !== 'string' && !ArrayBuffer.isView(content))
    throw new InputError('bad-input', 'Give the text or the bytes of an order of arrival.');
  checkFields(input, ['game', 'side']);
  const { game } = scopeOf(input);
  const side = readSide({ game }, input.side);
  const files = withoutSeries(game.files ?? game.correctable?.corrector().filesOf(game) ?? {});
  const text = typeof content === 'string' ? content : decodeFile(content);
  if (!text.trim()) throw new InputError('empty-file', 'The file is empty.');
  const order = readPrinted(text, game, side, vocabularyIn(files, side.id));
  const unread = order.unread.map(({ line, text, why }) => ({ line, text, why }));
  if ([...order.days.values()].every((entries) => entries.length === 0)) {
    const causes = unread
      .slice(0, 5)
      .map(({ line, text, why }) => `Line ${line}, "${text.slice(0, 60)}": ${why}`);
    const what =
      'No entry could be read. Give a date such as "12 July 1942", then lines such as "Remove: 2x Ju.88".';
    throw new InputError('no-arrivals', [what, ...causes].join('\n  '));
  }
  const tables = withOrderOfArrival(files, side.id, order);
  const read = loadOwnGame(tables);
  const listing = arrivalsIn({ game: read }, { side: side.id, date: read.turns[0], to: read.turns.at(-1) });
  return { ...listing, unread, game: { ...gameSummary(read), tables } };
}
