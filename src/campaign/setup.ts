import { beginJournal, type Journal, type Origin } from '../kernel/journal.ts';
import { replay } from '../kernel/replay.ts';
import { checkTurn, turnsBetween, type Turn } from '../ocs/calendar.ts';
import { checkMaps, fullMaps, type Maps } from '../ocs/maps.ts';
import type { Game } from '../ocs/game.ts';
import { scenarioOf } from '../ocs/scenarios.ts';
import { NO_FACTS, type ReadingOption, type SideFacts } from '../ocs/situation.ts';
import { defaultName } from './default-name.ts';
import type { CampaignEvent } from './events.ts';
import { campaignKind } from './kind.ts';
import { startingFacts, startingForces } from './scenario-start.ts';
import { checkSides, factsChange } from './situation.ts';

/** How a campaign starts. What is left out is as in the scenario, or else the full game. */
export interface Setup {
  readonly name?: string;
  readonly scenario?: string;
  readonly first?: Turn;
  readonly last?: Turn;
  readonly maps?: Maps;
  readonly options?: readonly ReadingOption[];
  readonly arrivalsOnMap?: boolean;
  readonly doneBefore?: readonly string[];
  readonly extras?: readonly string[];
  /** The ids of the sides whose steps are kept. */
  readonly sides?: readonly string[];
  /** By side. */
  readonly facts?: Readonly<Record<string, SideFacts>>;
}

export function startCampaign(game: Game, setup: Setup, origin: Origin): Journal {
  const scenario = scenarioOf(game, setup.scenario);
  const { first = scenario?.first ?? game.turns[0] ?? '', last = scenario?.last ?? game.turns.at(-1) ?? '' } =
    setup;
  const { options = [], extras = [], sides = game.keep, arrivalsOnMap = false, doneBefore = [] } = setup;
  turnsBetween(game, checkTurn(game, first), checkTurn(game, last));
  const maps = checkMaps(game, { ...fullMaps(game, setup.maps ? [] : scenario?.maps), ...setup.maps });
  const played = { game: game.id, tables: game.files, scenario: setup.scenario, sides: checkSides(sides) };
  const events: CampaignEvent[] = [
    { type: 'setup', turn: first, ...played, last, maps, options, arrivalsOnMap, doneBefore },
    ...(extras.length > 0 ? [{ type: 'settings' as const, turn: first, sides, extras }] : []),
    ...game.sides.flatMap((side) => {
      const start = scenario?.starts?.[side.id];
      return [
        ...factsChange(first, side, NO_FACTS, startingFacts(start, setup.facts?.[side.id])),
        ...startingForces(first, side.id, start),
      ];
    }),
  ];
  const kind = campaignKind(game);
  const journal = beginJournal(kind, setup.name ?? defaultName(game, first, maps), origin, events);
  replay(kind, journal.entries);
  return journal;
}
