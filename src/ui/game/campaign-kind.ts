// A campaign downloads a side's order of arrival only once it keeps that side.
import type { CampaignEvent } from '../../campaign/events.ts';
import { foldCampaign } from '../../campaign/fold.ts';
import { campaignKind, gameSourceOf } from '../../campaign/kind.ts';
import type { Campaign } from '../../campaign/state.ts';
import { NotYet, whenReady } from '../../kernel/errors.ts';
import type { Journal, JournalKind } from '../../kernel/journal.ts';
import type { Game } from '../../ocs/game.ts';
import { gameFrom, wholeGame } from './games.ts';

type Entries = readonly { readonly event: object }[];

const lists = (value: unknown, side: string): boolean => Array.isArray(value) && value.includes(side);

/** The events are not yet checked when a journal is opened. Format 1 names the sides among the `extras`. */
const keeps = (entries: Entries, side: string): boolean =>
  entries.some(
    ({ event }) =>
      ('sides' in event && lists(event.sides, side)) || ('extras' in event && lists(event.extras, side)),
  );

/** Loads the game that a campaign is played by. */
export async function kindFor(journal: Journal): Promise<JournalKind<CampaignEvent, Campaign>> {
  const source = gameSourceOf(journal);
  const lean = await gameFrom(source);
  let whole: Game | undefined;
  const gameFor = (entries: Entries): Game => {
    if (!lean.sides.some(({ id, scheduleApart }) => scheduleApart && keeps(entries, id))) return lean;
    if (whole) return whole;
    throw new NotYet(async () => (whole = await wholeGame(lean.id)));
  };
  await whenReady(() => {
    const game = gameFor(journal.entries);
    return source.corrected && game.correctable?.corrector();
  });
  return {
    ...campaignKind(lean),
    fold: (entries, seed, context) => foldCampaign(gameFor(entries), entries, seed, context),
  };
}
