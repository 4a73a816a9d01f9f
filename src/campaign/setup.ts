import { beginJournal, type Journal, type Origin } from '../kernel/journal.ts';
import { replay } from '../kernel/replay.ts';
import { listText } from '../kernel/text.ts';
import { checkTurn, turnsBetween, turnText, type Turn } from '../ocs/calendar.ts';
import { checkMaps, fullMaps, setsInPlay, type Maps } from '../ocs/maps.ts';
import type { Rules } from '../ocs/rules.ts';
import type { ReadingOption } from '../ocs/situation.ts';
import type { CampaignEvent } from './events.ts';
import { campaignKind } from './kind.ts';
import { factsChange } from './situation.ts';
import { NO_FACTS, type SideFacts } from './state.ts';

/** How a campaign starts. What is left out is as in the full game. */
export interface Setup {
  readonly name?: string;
  readonly first?: Turn;
  readonly last?: Turn;
  readonly maps?: Maps;
  readonly options?: readonly ReadingOption[];
  readonly arrivalsOnMap?: boolean;
  readonly doneBefore?: readonly string[];
  readonly extras?: readonly string[];
  /** By side. */
  readonly sides?: Readonly<Record<string, SideFacts>>;
}

/** `EatG and CB from 5 Jun 1942`. */
export function defaultName({ game }: Rules, first: Turn, maps: Maps): string {
  const sets = setsInPlay(game, maps).map(({ id, name }) =>
    maps[id] === 'partial' ? `${name} (partial)` : name,
  );
  const all = game.mapSets.every(({ name }) => sets.includes(name));
  return `${all ? 'All maps' : listText(sets)} from ${turnText(first)}`;
}

export function startCampaign(rules: Rules, setup: Setup, origin: Origin): Journal {
  const { game } = rules;
  const { first = game.turns[0] ?? '', last = game.turns.at(-1) ?? '', options = [], extras = [] } = setup;
  turnsBetween(game, checkTurn(game, first), checkTurn(game, last));
  const maps = checkMaps(game, { ...fullMaps(game, setup.maps && []), ...setup.maps });
  const { arrivalsOnMap = false, doneBefore = [] } = setup;
  const events: CampaignEvent[] = [
    { type: 'setup', turn: first, game: game.id, last, maps, options, arrivalsOnMap, doneBefore },
    ...(extras.length > 0 ? [{ type: 'settings' as const, turn: first, extras }] : []),
    ...rules.sides.flatMap((side) => factsChange(first, side, NO_FACTS, setup.sides?.[side.id] ?? NO_FACTS)),
  ];
  const kind = campaignKind(rules);
  const journal = beginJournal(kind, setup.name ?? defaultName(rules, first, maps), origin, events);
  replay(kind, journal.entries);
  return journal;
}
