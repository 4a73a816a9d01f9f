// The turn as a whole: what is left to roll, its note, and its end.
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { capsFor, type Caps } from '../ocs/caps/caps.ts';
import type { Game } from '../ocs/game.ts';
import type { Side } from '../ocs/side.ts';
import { changesOn } from './changes.ts';
import { checklistOf, isApplied, isCarried } from './checklist.ts';
import { MAX_NOTE_LENGTH } from './fields.ts';
import { oneTimesOn } from './one-time.ts';
import { replRolls, replsOf, rollRepls } from './repls.ts';
import {
  eventsOf,
  onTurn,
  recordOf,
  sidesKept,
  situationOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from './state.ts';
import { rollSupply, supplyOf } from './supply.ts';
import { rollWeather, weatherOf, zoneGroups } from './weather.ts';

/** The steps of the open turn that the app can roll and has not: `weather:north`, `supply:axis`, `repls:axis`. */
export function unrolledSteps({ rules, current }: Campaign): string[] {
  const zones = zoneGroups(rules.game, current)
    .flat()
    .filter((zone) => !weatherOf(current, zone));
  return [
    ...zones.map((zone) => `weather:${zone}`),
    ...sidesKept(rules, current).flatMap((side) => [
      ...(supplyOf(current, side) ? [] : [`supply:${side.id}`]),
      ...(replRolls(rules.game, current, side).every((nth) => replsOf(current, side, nth))
        ? []
        : [`repls:${side.id}`]),
    ]),
  ];
}

/** The steps that ending the open turn would skip: those, and one-time rules such as `frostbite:north`. */
export function openSteps(campaign: Campaign): string[] {
  const oneTimes = oneTimesOn(campaign, campaign.current).filter(({ result }) => !result);
  return [...unrolledSteps(campaign), ...oneTimes.map(({ rule, zone }) => `${rule.id}:${zone}`)];
}

/** The steps of the open turn that rest on something that has changed. */
export const staleSteps = (campaign: Campaign): string[] =>
  unique(changesOn(campaign, campaign.current).flatMap(({ step, settled }) => (settled ? [] : step)));

/** Rolls whatever is left of the turn, as one tap. */
export function rollTheRest(turn: Turn): CampaignCommand {
  return (campaign, replay) => {
    const { rules, current } = campaign;
    const steps = sidesKept(rules, current).flatMap((side) => [
      rollSupply(turn, side),
      ...replRolls(rules.game, current, side).map((nth) => rollRepls(turn, side, nth)),
    ]);
    return [rollWeather(turn), ...steps].flatMap((command) => command(campaign, replay));
  };
}

/** A turn's caps: as they were recorded, once it is closed. */
export function capsOf(game: Game, record: TurnRecord, side: Side): Caps {
  return record.closed?.caps[side.id] ?? capsFor(game, side, situationOf(record, side));
}

/** Ends the turn, recording its caps, the orders carried out and the steps skipped. Repeating it does nothing. */
export function closeTurn(turn: Turn): CampaignCommand {
  const close = onTurn(turn, (campaign) => {
    const { rules, current } = campaign;
    const items = checklistOf(campaign, current);
    return [
      {
        type: 'close',
        turn,
        caps: Object.fromEntries(
          sidesKept(rules, current).map((side) => [side.id, capsOf(rules.game, current, side)]),
        ),
        applied: items.filter(isApplied).map(({ order: { id, effect, sets, counters } }) => ({
          order: id,
          effect,
          sets,
          counters: counters.map((counter) => counter.id),
        })),
        carried: items.filter(isCarried).map(({ order }) => order.id),
        skipped: openSteps(campaign),
      },
    ];
  });
  return (campaign, replay) => (recordOf(campaign, turn)?.closed ? [] : close(campaign, replay));
}

export const noteOf = (record: TurnRecord): string => eventsOf(record, 'note').at(-1)?.text ?? '';

/** A note that was edited from `seen` to `ours`, while another tab made it `theirs`. Neither's words are lost. */
function mergedNote(seen: string, ours: string, theirs: string): string {
  if (theirs === seen || theirs === ours) return ours;
  const added = (ours.startsWith(seen) ? ours.slice(seen.length) : ours).trim();
  return `\n${theirs}`.endsWith(`\n${added}`) ? theirs : `${theirs}\n${added}`.trim();
}

/** Replaces the note of any turn so far. `seen` is the note that the player began from. */
export function writeNote(turn: Turn, typed: string, seen?: string): CampaignCommand {
  return (campaign) => {
    const record = recordOf(campaign, turn);
    if (!record) throw new InputError('wrong-turn', `The campaign has not reached ${turnText(turn)}.`);
    const text = mergedNote(seen ?? noteOf(record), typed.trim(), noteOf(record));
    if (text.length > MAX_NOTE_LENGTH) {
      throw new InputError(
        'too-long',
        `A note can have ${MAX_NOTE_LENGTH} characters; this one has ${text.length}.`,
      );
    }
    return noteOf(record) === text ? [] : [{ type: 'note', turn, text }];
  };
}
