// A campaign's journal as a whole: opening it, saving what precedes damage, comparing copies, and branching.
import { InputError } from '../kernel/errors.ts';
import { DamagedJournal } from '../kernel/file.ts';
import { checkName, isOneSeat, type Entry, type Journal } from '../kernel/journal.ts';
import { relate, withLineage, type Relation } from '../kernel/relation.ts';
import { replay, run, type Replay } from '../kernel/replay.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { campaignKind } from './kind.ts';
import { CAMPAIGN, recordOf, recordsBefore, type Campaign } from './state.ts';
import { noteOf, writeNote } from './turn.ts';

export type CampaignReplay = Replay<CampaignEvent, Campaign>;

function tryReplay(game: Game, entries: readonly Entry[], seat?: string): CampaignReplay | InputError {
  try {
    return replay(campaignKind(game), entries, seat);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The longest start of a journal that plays through, found by halving. */
function playablePart(game: Game, entries: readonly Entry[]): CampaignReplay | undefined {
  let longest: CampaignReplay | undefined;
  // A campaign needs its first two entries, `begin` and `setup`.
  for (let low = 2, high = entries.length; low <= high;) {
    const middle = Math.ceil((low + high) / 2);
    const part = tryReplay(game, entries.slice(0, middle));
    if (part instanceof InputError) high = middle - 1;
    else [low, longest] = [middle + 1, part];
  }
  return longest;
}

/** Plays a journal through, for a seat. One seat's whose events stop making sense part-way is a `DamagedJournal`. */
export function openCampaign(game: Game, journal: Journal, seat?: string): CampaignReplay {
  if (journal.kind !== CAMPAIGN) {
    throw new InputError('no-campaign', `This is no campaign: it is from the aid "${journal.kind}".`);
  }
  const whole = tryReplay(game, journal.entries, seat);
  if (!(whole instanceof InputError)) return whole;
  const sound = playablePart(game, journal.entries)?.entries ?? [];
  // The whole may have failed on a later event than the first bad one.
  const first = tryReplay(game, journal.entries.slice(0, Math.max(2, sound.length + 1)));
  const { code, message } = first instanceof InputError ? first : whole;
  throw sound.length === 0
    ? new InputError(code, message)
    : new DamagedJournal(message, { ...journal, entries: sound });
}

/** The entries up to the first step that stands and has such an event. */
function entriesUntil(from: CampaignReplay, ends: (event: CampaignEvent) => boolean): readonly Entry[] {
  const first = from.standing.slice(1).find(({ entries }) => entries.some(({ event }) => ends(event)));
  return first ? from.entries.slice(0, first.tap - 1) : from.entries;
}

/** What can be kept of a damaged campaign. */
export interface WholeTurns {
  readonly journal: Journal;
  readonly count: number;
  readonly last: Turn;
}

/** The turns that were closed before the damage; nothing if there are none, or it is no campaign. */
export function wholeTurns(game: Game, { sound }: DamagedJournal): WholeTurns | undefined {
  const part = playablePart(game, sound.entries);
  const closed = part?.state.records.filter((record) => record.closed) ?? [];
  const last = closed.at(-1);
  if (!part || !last) return undefined;
  const { current } = part.state;
  const entries = current.closed ? part.entries : entriesUntil(part, ({ turn }) => turn >= current.turn);
  return { journal: { ...sound, entries }, count: closed.length, last: last.turn };
}

export interface CampaignRelation extends Relation {
  /** The turn that was open after the last shared entry: where they diverge, or where the older stops. */
  readonly turn?: Turn;
}

/** How `one` stands to `other`: an imported file, say, to the campaign that is stored here. */
export function relateCampaigns(game: Game, one: Journal, other: Journal): CampaignRelation {
  const relation = relate(one, other);
  const shared = tryReplay(game, one.entries.slice(0, relation.shared));
  return shared instanceof InputError ? relation : { ...relation, turn: shared.state.current.turn };
}

export interface Branch {
  /** The branch stands at the start of this turn, with nothing rolled. */
  readonly turn: Turn;
  readonly name: string;
  /** Its own, so that no file of its parent's is taken for a copy of it. */
  readonly lineage: string;
  /** For fresh dice. Without it the branch rolls what its parent rolled. */
  readonly seed?: string;
}

/** Entered on the first turn before anything else, these copy the scenario's set-up. */
const PREPARATIONS: readonly CampaignEvent['type'][] = ['settings', 'facts', 'forces', 'note'];

/** Of a turn's `events`, those after the first `kept` that say what the pool held before the turn began. */
function poolEntries(events: readonly CampaignEvent[], kept: number, mark: number): EventOf<'forces'>[] {
  const forces = (some: readonly CampaignEvent[]): EventOf<'forces'>[] =>
    some.filter((event) => event.type === 'forces');
  const fills = ({ act }: EventOf<'forces'>): boolean => act === 'pool' || act === 'released';
  const idsIn = (some: readonly CampaignEvent[]): string[] =>
    forces(some).flatMap((event) => (fills(event) ? event.pieces.map(({ id }) => id) : []));
  const late = events.slice(kept);
  const [pooled, moved] = [idsIn(events), idsIn(late)];
  return forces(late)
    .filter((event) => fills(event) || event.act === 'strike')
    .map((event) => ({
      ...event,
      // An id comes from its entry's place in the records, which a later entry of the branch may take.
      pieces: event.pieces
        .filter(({ id }) => pooled.includes(id))
        .map((piece) => (moved.includes(piece.id) ? { ...piece, id: `${piece.id}@${mark}` } : piece)),
    }))
    .filter(({ pieces }) => pieces.length > 0);
}

/** What led up to a turn. Where several seats have played, that is just what stands, as one line. */
function pastOf(whole: CampaignReplay, turn: Turn): readonly Entry[] {
  const first = turn === whole.state.setup.turn;
  const ends = (event: CampaignEvent): boolean =>
    first ? !PREPARATIONS.includes(event.type) : event.turn >= turn;
  const until = entriesUntil(whole, ends);
  if (isOneSeat(whole.entries)) return until;
  return [
    ...until.filter(({ event }) => event.type === 'begin' || event.type === 'reseed'),
    ...whole.entries.filter(({ event }) => event.type === 'witness' || event.type === 'signed'),
    ...whole.folded.filter(({ n, event }) => (first ? n <= until.length : !ends(event))),
  ].sort((a, b) => a.n - b.n);
}

/** A what-if: another campaign with the same past, and with the notes that its earlier turns have now. */
export function branchCampaign(game: Game, parent: Journal, { turn, name, lineage, seed }: Branch): Journal {
  const kind = campaignKind(game);
  const whole = openCampaign(game, parent);
  const record = recordOf(whole.state, turn);
  if (!record) throw new InputError('wrong-turn', `${turnText(turn)} is not a turn of this campaign so far.`);
  const past = pastOf(whole, turn);
  const start = replay(kind, withLineage(past, lineage));
  const carried = run(kind, start, (state, now) => [
    ...recordsBefore(whole.state, record).flatMap((one) => writeNote(one.turn, noteOf(one))(state, now)),
    ...poolEntries(record.events, state.current.events.length, past.length),
  ]);
  const { entries } = run(kind, carried, () => (seed === undefined ? [] : [{ type: 'reseed', seed }]));
  return { kind: parent.kind, name: checkName(name), entries };
}
