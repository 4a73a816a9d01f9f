// The journal by turn, undone steps included, with its rolls numbered.
import { isKernelEvent } from '../kernel/journal.ts';
import type { Replay } from '../kernel/replay.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { Rules } from '../ocs/rules.ts';
import { eventWords, type EventWords } from './event-words.ts';
import type { CampaignEvent } from './events.ts';
import type { Campaign } from './state.ts';

export interface LogLine {
  /** The entry's number in the journal. */
  readonly n: number;
  readonly event: CampaignEvent | { readonly type: 'reseed' };
  readonly undone: boolean;
  /** Counts every roll ever made, undone ones too, so that a number never changes. */
  readonly rollNumber?: number;
}

export interface LogTurn {
  readonly turn: Turn;
  readonly lines: readonly LogLine[];
}

function throwsDice(event: CampaignEvent): boolean {
  if ('how' in event) return event.how === 'rolled';
  return ('roll' in event && event.roll !== undefined) || ('rolls' in event && event.rolls.length > 0);
}

/** Ticks and moves from phase to phase are only an aid. Of the latter, the choice of who goes first is news. */
function isNews(event: CampaignEvent, lines: readonly LogLine[] = []): boolean {
  if (event.type !== 'phase') return event.type !== 'tick';
  return !lines.some(
    (line) => line.event.type === 'phase' && line.event.first === event.first && !line.undone,
  );
}

/** Oldest first. No words are made here, so a long log lists quickly. */
export function logOf({ checked, standing, state }: Replay<CampaignEvent, Campaign>): LogTurn[] {
  const stands = new Set(standing.map(({ tap }) => tap));
  const turns = new Map<Turn, LogLine[]>();
  let turn = state.setup.turn;
  let rolls = 0;
  const add = (line: LogLine): unknown => turns.get(turn)?.push(line) ?? turns.set(turn, [line]);
  for (const { n, tap, event } of checked) {
    if (isKernelEvent(event)) {
      if (event.type === 'reseed') add({ n, event: { type: 'reseed' }, undone: false });
    } else if (isNews(event, turns.get(event.turn))) {
      turn = event.turn;
      add({ n, event, undone: !stands.has(tap), ...(throwsDice(event) && { rollNumber: ++rolls }) });
    }
  }
  return state.rules.game.turns.flatMap((one) => {
    const lines = turns.get(one);
    return lines ? [{ turn: one, lines }] : [];
  });
}

export function lineWords(rules: Rules, { event }: LogLine): EventWords {
  if (event.type !== 'reseed') return eventWords(rules, event);
  return { topic: 'Branch', text: 'Fresh dice from here on', details: [], rolls: [] };
}
