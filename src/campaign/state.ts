import { InputError } from '../kernel/errors.ts';
import { groupBy } from '../kernel/lists.ts';
import { weakMemo } from '../kernel/memo.ts';
import type { Command } from '../kernel/replay.ts';
import type { Witnessing } from '../kernel/signed-roll.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { zonesInPlay, type Maps } from '../ocs/maps.ts';
import type { Game } from '../ocs/game.ts';
import { historicalFocus, type Side } from '../ocs/side.ts';
import { NO_FACTS, type ReadingOption, type SideFacts, type Situation } from '../ocs/situation.ts';
import type { CampaignEvent, EventOf } from './events.ts';

/** The id of a campaign's kind of journal. */
export const CAMPAIGN = 'campaign';

/** Among a campaign's `extras`, this switches on the sequence of play. */
export const SEQUENCE = 'sequence';

export interface Settings {
  readonly last: Turn;
  readonly maps: Maps;
  readonly options: readonly ReadingOption[];
  /** The ids of the sides whose steps are kept. */
  readonly sides: readonly string[];
  readonly extras: readonly string[];
  readonly scenario?: string;
}

export interface Correction {
  readonly event: EventOf<'correction'>;
  /** The tables say the same without it, as when a later release has it too. */
  readonly idle?: true;
  /** Why it cannot be applied, after a new release or a merge. It is then left out. */
  readonly fault?: string;
}

/** One turn of a campaign. Settings and facts are as they stood at its end, or stand now. */
export interface TurnRecord {
  readonly turn: Turn;
  /** The game as it is played on this turn. */
  readonly game: Game;
  /** Those made so far and not taken back, oldest first. */
  readonly corrections?: readonly Correction[] | undefined;
  readonly settings: Settings;
  readonly sides: Readonly<Record<string, SideFacts>>;
  /** The events that stand, oldest first. */
  readonly events: readonly CampaignEvent[];
  readonly closed?: EventOf<'close'>;
}

/** All that follows from a campaign's journal. Each feature reads its own events out of the records. */
export interface Campaign {
  /** As it is played on the open turn. */
  readonly game: Game;
  readonly seed: string;
  /** Only where dice have been witnessed. */
  readonly witnessing?: Witnessing;
  /** While a command runs under `withWitness`: the seeds of its signed rolls, by their declarations' hashes. */
  readonly drawn?: ReadonlyMap<string, string>;
  /** Who is playing, unless that is the founding seat. */
  readonly seat?: string;
  readonly setup: EventOf<'setup'>;
  /** Every turn so far. */
  readonly records: readonly TurnRecord[];
  /** The last of them. It is closed only when the campaign is over. */
  readonly current: TurnRecord;
}

export type CampaignCommand = Command<CampaignEvent, Campaign>;

// A tap leaves the records of earlier turns as they are, and asks about all of them again.
const byType = weakMemo((events: TurnRecord['events']) => groupBy(events, ({ type }) => type));

export function eventsOf<Type extends CampaignEvent['type']>(
  record: TurnRecord,
  type: Type,
): readonly EventOf<Type>[] {
  return (byType(record.events).get(type) ?? []) as EventOf<Type>[];
}

export function recordOf(campaign: Campaign, turn: Turn): TurnRecord | undefined {
  return campaign.records.findLast((record) => record.turn === turn);
}

/** The turns before this one, oldest first. */
export function recordsBefore(campaign: Campaign, { turn }: TurnRecord): TurnRecord[] {
  return campaign.records.filter((record) => record.turn < turn);
}

/** The events of one type from the first turn up to and including this one. */
export function eventsUpTo<Type extends CampaignEvent['type']>(
  campaign: Campaign,
  record: TurnRecord,
  type: Type,
): EventOf<Type>[] {
  const lists = [...recordsBefore(campaign, record), record].map((one) => eventsOf(one, type));
  // `flatMap` takes several times as long.
  return ([] as EventOf<Type>[]).concat(...lists);
}

export const factsOf = (record: TurnRecord, side: Side): SideFacts => record.sides[side.id] ?? NO_FACTS;

export function weatherOf(record: TurnRecord, zone: string): EventOf<'weather'> | undefined {
  return eventsOf(record, 'weather').findLast(({ zones }) => zones.includes(zone));
}

/**
 * One side's situation on the record's turn, or on a later `turn` if nothing changes until then. Without a side,
 * what the game's own steps see. Its weather is that of the first zone in play.
 */
export function situationOf(record: TurnRecord, side?: Side, turn = record.turn): Situation {
  const { maps, options, scenario } = record.settings;
  const facts = side ? factsOf(record, side) : NO_FACTS;
  const focus = facts.focus ?? (side && historicalFocus(side, turn));
  const weather =
    turn === record.turn ? weatherOf(record, zonesInPlay(record.game, maps)[0]?.id ?? '') : undefined;
  return { ...facts, turn, maps, options, scenario, focus, weather };
}

export const sidesKept = ({ game, settings }: TurnRecord): Side[] =>
  game.sides.filter(({ id }) => settings.sides.includes(id));

/** A command for the turn that the player was looking at. It is refused once that turn is not the open one. */
export function onTurn(
  turn: Turn,
  command: (campaign: Campaign) => readonly CampaignEvent[],
): CampaignCommand {
  return (campaign) => {
    if (campaign.current.turn === turn && !campaign.current.closed) return command(campaign);
    const now = campaign.current.closed
      ? 'The campaign is over'
      : `The campaign is at ${turnText(campaign.current.turn)}`;
    throw new InputError('wrong-turn', `${now}, so nothing was changed on ${turnText(turn)}.`);
  };
}
