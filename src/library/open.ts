// A file's content as campaigns that are checked and played through.
import * as v from 'valibot';
import { openCampaign, wholeTurns, type CampaignReplay } from '../campaign/file.ts';
import { gameSourceOf } from '../campaign/kind.ts';
import { CAMPAIGN } from '../campaign/state.ts';
import { correctorOf } from '../data/corrector.ts';
import { shippedGame } from '../data/shipped.ts';
import { decodeFile } from '../kernel/decode.ts';
import { InputError } from '../kernel/errors.ts';
import { DamagedCollection, DamagedJournal, readJournals } from '../kernel/file.ts';
import type { Journal } from '../kernel/journal.ts';
import { listText, plural } from '../kernel/text.ts';
import { turnText } from '../ocs/calendar.ts';
import { correctable } from '../ocs/corrections/correctable.ts';
import type { WholeGame } from '../ocs/game.ts';
import { loadOwnGame } from '../ocs/load-game.ts';
import type { Campaign } from './results.ts';

function gameOf(journal: Journal): WholeGame {
  const { id, tables } = gameSourceOf(journal);
  return tables ? correctable(loadOwnGame(tables), (game) => correctorOf(game, tables)) : shippedGame(id);
}

export interface Opened {
  readonly name: string;
  /** As it is played on the open turn. */
  readonly game: WholeGame;
  readonly replay: CampaignReplay;
}

export function openJournal(journal: Journal, seat?: string): Opened {
  const game = gameOf(journal);
  const replay = openCampaign(game, journal, seat);
  // A corrected game brings its own reference.
  return { name: journal.name, game: { reference: game.reference, ...replay.state.game }, replay };
}

function wholeTurnsOf(damaged: DamagedJournal): ReturnType<typeof wholeTurns> {
  try {
    return wholeTurns(gameOf(damaged.sound), damaged);
  } catch (error) {
    // The damage reaches into the set-up, so there is no game to play the turns by.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const journalsIn = (content: string | Uint8Array): Journal[] =>
  readJournals(typeof content === 'string' ? content : decodeFile(content));

/** What the app's import can keep of a damaged file. */
function keepable(error: unknown): string[] {
  if (error instanceof DamagedCollection) {
    const { whole, faults } = error;
    return [
      ...(whole.length > 0 ? [`the ${plural(whole.length, 'whole journal')}`] : []),
      ...keepable(faults[0]),
    ];
  }
  const turns = error instanceof DamagedJournal && wholeTurnsOf(error);
  return turns ? [`the ${plural(turns.count, 'whole turn')} before it, up to ${turnText(turns.last)}`] : [];
}

/** Runs `read`, and adds to a complaint of damage what can still be saved. */
export function withRescue<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const kept = keepable(error);
    if (kept.length === 0 || !(error instanceof InputError)) throw error;
    throw new InputError(
      error.code,
      `${error.message} Import the file in the app to keep ${listText(kept)}.`,
    );
  }
}

/** The one campaign of a file, for a seat to play on. */
export function openFile(content: string | Uint8Array, seat?: string): Opened {
  return withRescue(() => {
    const journals = journalsIn(content);
    const [journal] = journals;
    if (journal && journals.length === 1) return openJournal(journal, seat);
    throw new InputError(
      'collection',
      `This is a collection of ${plural(journals.length, 'journal')}. Export the one campaign from the app.`,
    );
  });
}

const campaignShape = v.object({ name: v.string(), events: v.array(v.object({ event: v.object({}) })) });

export function journalOf(campaign: Campaign): Journal {
  const { success } = v.safeParse(campaignShape, campaign);
  if (success) return { kind: CAMPAIGN, name: campaign.name, entries: campaign.events };
  throw new InputError('bad-input', 'Give a campaign from startCampaign, readCampaign or playTurns.');
}

export const openPlain = (campaign: Campaign, seat?: string): Opened =>
  openJournal(journalOf(campaign), seat);

export function campaignOf(name: string, { state: { current }, entries }: CampaignReplay): Campaign {
  return { name, next: current.closed ? null : current.turn, last: current.settings.last, events: entries };
}
