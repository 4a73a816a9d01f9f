// The journal by turn, undone steps included, with its rolls numbered.
import { History } from '../kernel/history.ts';
import { isKernelEvent, isOneSeat, seatName } from '../kernel/journal.ts';
import { groupBy, unique } from '../kernel/lists.ts';
import type { Replay } from '../kernel/replay.ts';
import type { Server } from '../kernel/signed-roll.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { allSteps } from '../ocs/steps/step.ts';
import { changesOn } from './changes.ts';
import { eventWords } from './event-words.ts';
import type { CampaignEvent } from './events.ts';
import { overspentStocks } from './forces/overspent.ts';
import { isStepEvent } from './steps/slots.ts';
import type { Campaign } from './state.ts';
import { thrownBy } from './steps/roll.ts';
import type { EventWords } from './words.ts';

/** What the check of witnessed dice says of one entry. */
export interface Finding {
  readonly text: string;
  readonly fault: boolean;
}

/** By the entries' numbers. `loadAudit` makes it. */
export type Audit = ReadonlyMap<number, readonly Finding[]>;

export interface LogLine {
  /** The entry's number in the journal. */
  readonly n: number;
  readonly event:
    | CampaignEvent
    | { readonly type: 'reseed' }
    | { readonly type: 'unread' }
    /** A choice of witnessed dice, or a signed roll that is at fault. */
    | { readonly type: 'witness'; readonly text: string };
  /** It does not stand: it was undone, or else is set aside. */
  readonly undone: boolean;
  /** Who did it, in a campaign that several have played. */
  readonly seat?: string;
  /** Who undid it, in such a campaign. */
  readonly undoneBy?: string;
  /** The number of an earlier roll that had the same dice, as its seat rolled on two copies. */
  readonly twinOf?: number;
  /** Why it is set aside, and the id of its tap. */
  readonly setAside?: { readonly id: string; readonly why: string };
  /** Whether its dice were witnessed. */
  readonly findings?: readonly Finding[];
  /** A later result of the same step stands in its place. */
  readonly replaced?: boolean;
  /** What has changed under it. */
  readonly changes?: readonly string[];
  /** Counts every roll ever made, undone ones too, so that only a merge changes a number. */
  readonly rollNumber?: number;
}

export interface LogTurn {
  readonly turn: Turn;
  readonly lines: readonly LogLine[];
}

function throwsDice(event: CampaignEvent): boolean {
  if (isStepEvent(event)) return thrownBy(event).length > 0;
  // Its `roll` only names the one that it pays for.
  if (event.type === 'spend') return false;
  return ('roll' in event && event.roll !== undefined) || ('rolls' in event && event.rolls.length > 0);
}

/** Ticks and moves from phase to phase are only an aid. Of the latter, the choice of who goes first is news. */
function isNews(event: CampaignEvent, undone: boolean, lines: readonly LogLine[] = []): boolean {
  if (event.type !== 'phase') return event.type !== 'tick';
  const last = lines.findLast((line) => line.event.type === 'phase' && (undone || !line.undone))?.event;
  return last?.type !== 'phase' || last.first !== event.first;
}

/** The steps of its turn that an event settles. */
function stepsOf(event: LogLine['event']): readonly string[] {
  switch (event.type) {
    case 'weather':
      return event.zones;
    case 'supply':
    case 'repls':
    case 'extra':
      return [`${event.step}:${event.side ?? ''}:${event.nth}`];
    case 'one-time':
      return [`${event.rule}:${event.zone}`];
    case 'phase':
      return ['first player'];
    default:
      return [];
  }
}

function markReplaced(line: LogLine, at: number, lines: readonly LogLine[]): LogLine {
  const steps = line.undone ? [] : stepsOf(line.event);
  const settledLater = (step: string): boolean =>
    lines.some(({ event, undone }, i) => i > at && !undone && stepsOf(event).includes(step));
  return steps.length > 0 && steps.every(settledLater) ? { ...line, replaced: true } : line;
}

const choiceText = (server?: Server): string =>
  server
    ? `From here on they come from the server whose key begins ${server.key.slice(0, 16)}`
    : 'From here on the dice come from the seed, and are not witnessed';

/** Who undid each tap that is undone, by its place. */
function undoersOf({ checked }: Replay<CampaignEvent, Campaign>): Map<number, string> {
  const history = new History(checked, '');
  return new Map(
    history.steps.flatMap((step) => {
      const mark = history.markOn(step);
      return mark?.undone ? [[step.tap, seatName(mark.by.seat)] as const] : [];
    }),
  );
}

/** What gave a chart its dice, unless all were typed. */
const seededKey = (event: CampaignEvent): string | undefined =>
  event.type === 'chart' && event.ordinal !== undefined && event.rolls.some(({ roll }) => !roll.typed)
    ? JSON.stringify([event.turn, event.chart, event.seat, event.ordinal, event.rolls[0]?.label])
    : undefined;

/** Oldest first. An event's words are not made here, so a long log lists quickly. */
export function logOf(whole: Replay<CampaignEvent, Campaign>, audit?: Audit): LogTurn[] {
  const { checked, standing, state } = whole;
  const alone = isOneSeat(checked);
  const folded = new Set(whole.folded.map(({ n }) => n));
  const aside = new Map(whole.setAside.map((tap) => [tap.tap, tap]));
  const stands = new Set(standing.map(({ tap }) => tap));
  const changes = groupBy(
    [...state.records.flatMap((record) => changesOn(state, record)), ...overspentStocks(state)],
    ({ event }) => event,
  );
  const undoers = alone ? undefined : undoersOf(whole);
  const firstWithKey = new Map<string, number>();
  const turns = new Map<Turn, LogLine[]>();
  let turn = state.setup.turn;
  let rolls = 0;
  const add = (line: LogLine): unknown => turns.get(turn)?.push(line) ?? turns.set(turn, [line]);
  for (const { n, tap, event, seat } of checked) {
    const fault = aside.get(tap);
    const findings = audit?.get(n);
    const undoneBy = undoers?.get(tap);
    const marks = {
      ...(undoneBy && { undoneBy }),
      ...(findings && { findings }),
      ...(!alone && { seat: seatName(seat) }),
      ...(fault && { setAside: { id: fault.id, why: fault.why } }),
    };
    // What two seats settled alike is listed once.
    if (stands.has(tap) && !folded.has(n) && !isKernelEvent(event)) continue;
    if (fault && !['clash', 'wrong-turn'].includes(fault.code)) {
      if (n === tap) add({ n, event: { type: 'unread' }, undone: true, ...marks });
    } else if (isKernelEvent(event)) {
      if (event.type === 'reseed') add({ n, event: { type: 'reseed' }, undone: false });
      const text = event.type === 'witness' ? choiceText(event.server) : findings && 'A fault in the record';
      if (text) add({ n, event: { type: 'witness', text }, undone: false, ...marks });
    } else if (isNews(event, !stands.has(tap), turns.get(event.turn))) {
      turn = event.turn;
      const texts = changes.get(event)?.map(({ text }) => text);
      const rollNumber = throwsDice(event) ? ++rolls : undefined;
      const key = alone || !stands.has(tap) || findings ? undefined : seededKey(event);
      const twinOf = key && firstWithKey.get(key);
      if (key && rollNumber && !twinOf) firstWithKey.set(key, rollNumber);
      add({
        n,
        event,
        undone: !stands.has(tap),
        ...marks,
        ...(texts && { changes: unique(texts) }),
        ...(rollNumber && { rollNumber }),
        ...(twinOf && { twinOf }),
      });
    }
  }
  return state.game.turns.flatMap((one) => {
    const lines = turns.get(one);
    return lines ? [{ turn: one, lines: lines.map(markReplaced) }] : [];
  });
}

/** Who did it and who undid it, whether it was witnessed, and why it is set aside. */
export const lineMarks = ({ seat, undoneBy, twinOf, findings = [], setAside }: LogLine): string[] =>
  [
    seat && `By ${seat}`,
    undoneBy && `Undone by ${undoneBy}`,
    twinOf === undefined
      ? undefined
      : `The same dice as roll ${twinOf}: one seat rolled on two copies. Give each its own name`,
    ...findings.map(({ text }) => text),
    setAside && `Set aside. ${setAside.why}`,
  ].flatMap((mark) => mark ?? []);

export function lineWords(game: Game, line: LogLine): EventWords {
  const { event, changes = [] } = line;
  if (event.type === 'reseed')
    return { topic: 'Branch', text: 'Fresh dice from here on', details: [], rolls: [] };
  if (event.type === 'witness')
    return { topic: 'Witnessed dice', text: event.text, details: lineMarks(line), rolls: [] };
  const words =
    // An undone roll may be on a table that an undone correction brought.
    event.type === 'unread' ||
    ('step' in event && !allSteps(game).some(({ id, side }) => id === event.step && side === event.side))
      ? { topic: 'Journal', text: 'A step that cannot be read here', details: [], rolls: [] }
      : eventWords(game, event);
  return { ...words, details: [...words.details, ...changes, ...lineMarks(line)] };
}
