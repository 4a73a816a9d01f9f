import { chartRoll, type ChartDice, type ChartPlay } from '../../campaign/chart.ts';
import type { CampaignEvent } from '../../campaign/events.ts';
import type { Campaign } from '../../campaign/state.ts';
import { rollDice } from '../../kernel/dice.ts';
import { found } from '../../kernel/errors.ts';
import { undoable, undoTo } from '../../kernel/replay.ts';
import { randomToken } from '../../storage/journals.ts';
import { openCampaign, type LiveCampaign } from './campaign.ts';

/** A roll in a campaign's journal. Its tests are reactive. */
export interface LoggedRoll {
  /** False once it is undone, from here or anywhere else. */
  readonly stands: () => boolean;
  /** Only the latest step can be undone alone. */
  readonly isLatest: () => boolean;
  readonly undo: () => Promise<boolean>;
}

function loggedRoll(live: LiveCampaign, id: string): LoggedRoll {
  return {
    stands: () => openCampaign() === live && live.snapshot().replay.standing.some((step) => step.id === id),
    isLatest: () => undoable(live.snapshot().replay).at(-1)?.id === id,
    undo: () =>
      live.act((state, now) =>
        undoable(now).at(-1)?.id === id ? undoTo<CampaignEvent, Campaign>(id)(state, now) : [],
      ),
  };
}

interface Played<T> {
  readonly value: T;
  /** The name of the campaign in whose log the roll now stands; none if no campaign is open. */
  readonly loggedIn?: string;
  readonly logged?: LoggedRoll;
}

/**
 * Plays one roll on a chart. `chart` is an id such as `barrage`, which is stored for good. `play` must be
 * pure, as it runs again if another tab wrote first: it asks `dice` for each throw that it needs, and returns
 * the outcome, with a `title` (`Combat at 3:1, Open`), its `inputs`, and the `result` in words.
 *
 * With a campaign open, the dice come from its seed, and the answer comes once the roll is in its log.
 * Without one they are random. An `InputError` thrown by `play` rejects the promise, and nothing is logged.
 */
export async function playChart<T>(
  chart: string,
  play: (dice: ChartDice) => ChartPlay<T>,
): Promise<Played<T>> {
  const live = openCampaign();
  if (!live) {
    const seed = randomToken();
    return { value: play((label, count, typed) => typed ?? rollDice(seed, [label], count)).value };
  }
  let played: { value: T } | undefined;
  await live.dispatch((campaign) => {
    const { value, event } = chartRoll(campaign, chart, play);
    played = { value };
    return [event];
  });
  const { journal, replay, unsaved } = live.snapshot();
  const logged = loggedRoll(live, found(replay.standing.at(-1), 'chart step').id);
  return { ...found(played, 'chart result'), logged, ...(!unsaved && { loggedIn: journal.name }) };
}
