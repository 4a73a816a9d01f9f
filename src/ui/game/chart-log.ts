import { chartRoll, type ChartDice, type ChartPlay } from '../../campaign/charts/roll.ts';
import type { CampaignEvent, EventOf } from '../../campaign/events.ts';
import { spend, spentOn } from '../../campaign/charts/spending.ts';
import { recordOf, type Campaign } from '../../campaign/state.ts';
import { rollDice } from '../../kernel/dice.ts';
import { found } from '../../kernel/errors.ts';
import { undoable, undoTo, type Replay } from '../../kernel/replay.ts';
import { randomToken } from '../../storage/journals.ts';
import { openCampaign, type LiveCampaign } from './campaign.ts';

/** A roll in a campaign's journal. Its tests are reactive. */
export interface LoggedRoll {
  /** False once it is undone, from here or anywhere else. */
  readonly stands: () => boolean;
  /** Only the latest step can be undone alone, with what was spent on it. */
  readonly isLatest: () => boolean;
  readonly undo: () => Promise<boolean>;
  readonly event: EventOf<'chart'>;
  /** The SPs that a side is down as having spent on it. */
  readonly spent: (side: string) => number;
  readonly spend: (costs: Readonly<Record<string, number>>) => Promise<boolean>;
}

function loggedRoll(live: LiveCampaign, id: string, event: EventOf<'chart'>): LoggedRoll {
  const isLatest = (replay: Replay<CampaignEvent, Campaign>): boolean =>
    undoable(replay).findLast(({ entries }) => entries[0]?.event.type !== 'spend')?.id === id;
  return {
    stands: () => openCampaign() === live && live.snapshot().replay.standing.some((step) => step.id === id),
    isLatest: () => isLatest(live.snapshot().replay),
    undo: () =>
      live.act((state, now) => (isLatest(now) ? undoTo<CampaignEvent, Campaign>(id)(state, now) : [])),
    event,
    spent(side) {
      const record = recordOf(live.state(), event.turn);
      return record ? spentOn(record, event, side) : 0;
    },
    spend: (costs) => live.act(spend(event.turn, event, costs)),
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
  let played: ReturnType<typeof chartRoll<T>> | undefined;
  await live.dispatch((campaign) => {
    played = chartRoll(campaign, chart, play);
    return [played.event];
  });
  const { journal, replay, unsaved } = live.snapshot();
  const { value, event } = found(played, 'chart result');
  const logged = loggedRoll(live, found(replay.standing.at(-1), 'chart step').id, event);
  return { value, logged, ...(!unsaved && { loggedIn: journal.name }) };
}
