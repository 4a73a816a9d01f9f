// Keeps the open campaign in step with its room, from the moment that this is loaded. Each tab has its own connection.
import { createEffect, createMemo, createRoot, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { keepRolls, unkeptRolls } from '../../campaign/dice/witness.ts';
import { messageOf } from '../../kernel/errors.ts';
import { seatName } from '../../kernel/journal.ts';
import { byId } from '../../kernel/lists.ts';
import { tapLabel } from '../../kernel/replay.ts';
import type { Presence } from '../../sharing/presence.ts';
import type { RoomStatus } from '../../sharing/room.ts';
import { SharedJournal } from '../../sharing/shared-journal.ts';
import { openCampaign, openRow, type LiveCampaign } from '../game/campaign.ts';
import { mySide } from '../game/my-side.ts';
import { isUnseated } from './seats.ts';

export interface Sync {
  readonly shared: SharedJournal;
  readonly status: Accessor<RoomStatus>;
  /** Why what has come could not be stored. */
  readonly fault: Accessor<string | undefined>;
  /** Who has replaced this link by a new one. */
  readonly retiredBy: Accessor<string | undefined>;
  /** Everyone else who is connected, once each. */
  readonly others: Accessor<readonly Presence[]>;
  /** The latest step that came from another player: `Anna: supply roll`. */
  readonly latest: Accessor<string | undefined>;
}

/** A signed roll comes before the tap that uses it. One that is still alone after this long is logged as it is. */
const GRACE_MS = 30_000;

/** A phone that wakes, or finds its network, need not wait for the next try. */
function retryOnWaking(shared: SharedJournal): void {
  const listening = new AbortController();
  const retry = (): void => shared.room.retry();
  addEventListener('online', retry, { signal: listening.signal });
  document.addEventListener('visibilitychange', retry, { signal: listening.signal });
  onCleanup(() => listening.abort());
}

function createSync(live: LiveCampaign, link: string): Sync {
  const [status, setStatus] = createSignal<RoomStatus>({ state: 'connecting', unsent: 0 });
  const [present, setPresent] = createSignal<readonly Presence[]>([]);
  const [fault, setFault] = createSignal<string>();
  const [latest, setLatest] = createSignal<string>();
  const [retiredBy, setRetiredBy] = createSignal<string>();
  let grace: ReturnType<typeof setTimeout> | undefined;
  const keepStrayRolls = (): void => {
    clearTimeout(grace);
    const stray = unkeptRolls(live.state(), shared.rolls);
    if (stray.length === 0 || shared.room.link.readOnly || isUnseated(openRow())) return;
    // If this fails, the room still has them.
    grace = setTimeout(() => void live.session.dispatch(keepRolls(stray)).catch(() => undefined), GRACE_MS);
  };
  const takeIn = async (): Promise<void> => {
    setRetiredBy(shared.retiredBy);
    const { replay, added } = await live.session.takeIn(() =>
      shared.takeIn(live.kind, live.snapshot().replay),
    );
    const fresh = new Set(added);
    const tap = replay.standing.findLast(({ id, seat }) => fresh.has(id) && seat !== replay.seat);
    if (fresh.size > 0) setLatest(tap && `${seatName(tap.seat)}: ${tapLabel(live.kind, tap)}`);
    setFault(undefined);
    keepStrayRolls();
  };
  const onNews = (): void => void takeIn().catch((cause: unknown) => setFault(messageOf(cause)));
  const shared = new SharedJournal(link, { onNews, onStatus: setStatus, onPresence: setPresent });
  onCleanup(() => {
    clearTimeout(grace);
    shared.room.close();
  });
  retryOnWaking(shared);
  createEffect(
    on(live.snapshot, ({ journal, replay, unsaved }) => {
      shared.offer(journal.name, replay);
      // A step was stored, so there is room again for what could not be.
      if (fault() !== undefined && !unsaved) onNews();
    }),
  );
  const me = createMemo(() => {
    if (shared.room.link.readOnly) return 'a watcher';
    return isUnseated(openRow()) ? 'a newcomer' : seatName(live.snapshot().journal.seat);
  });
  const side = createMemo(() => byId(live.state().game.sides, mySide())?.name);
  createEffect(() => shared.room.setPresence({ name: me(), side: side() }));
  const others = (): Presence[] =>
    [...new Map(present().map((one) => [one.name, one])).values()].filter(({ name }) => name !== me());
  return { shared, status, fault, retiredBy, others, latest };
}

/** Nothing while the open campaign is not shared. */
export const sync: Accessor<Sync | undefined> = createRoot(() => {
  const link = createMemo(() =>
    openRow()?.id === openCampaign()?.snapshot().journal.id ? openRow()?.link : undefined,
  );
  const current = createMemo(
    on([openCampaign, link], ([live, text]) => (live && text ? createSync(live, text) : undefined)),
  );
  return current;
});
