// The few words about a campaign that the turn sheet needs at once.
import type { Roll } from '../kernel/dice.ts';
import { groupBy } from '../kernel/lists.ts';
import { capitalised, listText, plural } from '../kernel/text.ts';
import type { Game } from '../ocs/game.ts';
import type { Side } from '../ocs/side.ts';
import { allSteps, sideOf, type Step } from '../ocs/steps/step.ts';
import { stepTitle } from '../ocs/steps/words.ts';
import type { EventOf } from './events.ts';

export interface EventWords {
  /** `Weather, North`, `Soviet supply`. */
  readonly topic: string;
  readonly text: string;
  /** The working, or the parts. */
  readonly details: readonly string[];
  /** The dice that this event threw. A reworked result throws only those that it lacked. */
  readonly rolls: readonly Roll[];
}

export type Said = Pick<EventWords, 'topic' | 'text'> & Partial<EventWords>;

/** Where a campaign keeps one side unless told otherwise, that side's name goes without saying. */
export const isNamed = ({ keep }: Game, side: Side): boolean => keep.length > 1 || keep[0] !== side.id;

/** `Rail cap`, `Soviet rail cap`. */
export function sideTopic(game: Game, side: Side, topic: string): string {
  return isNamed(game, side) ? `${side.name} ${topic}` : capitalised(topic);
}

/** `Supply`, `Soviet supply`, `American repls`. */
export function stepTopic(game: Game, step: Step): string {
  const side = sideOf(game, step);
  return stepTitle(game, step, side && isNamed(game, side));
}

/** `Weather, North`; in a game of one zone, `Weather`. */
export const weatherTopic = (game: Game, zones: readonly string[]): string =>
  game.zones.length > 1 ? `Weather, ${zonesText(game, zones)}` : 'Weather';

export function zonesText(game: Game, zones: readonly string[]): string {
  return listText(game.zones.filter(({ id }) => zones.includes(id)).map(({ name }) => name));
}

/** Sentences about each group of zones, as lines. What holds in every group is said once, with no zone named. */
export function byZoneTexts(
  game: Game,
  groups: readonly (readonly string[])[],
  textsOf: (zone: string) => string[],
): string[] {
  const all = groups.flatMap((zones) => textsOf(zones[0] ?? '').map((text) => ({ zones, text })));
  const sentences = [...groupBy(all, ({ text }) => text)].map(([text, where]) => ({
    text,
    zones: where.length === groups.length ? [] : where.flatMap(({ zones }) => zones),
  }));
  // The shared line goes first: after a zone's line it would read as more about that zone.
  return [...groupBy(sentences, ({ zones }) => zonesText(game, zones))]
    .sort(([a], [b]) => Number(a !== '') - Number(b !== ''))
    .map(([where, own]) => (where && `${where} · `) + own.map(({ text }) => text).join(' '));
}

/** Names the steps of a turn, such as `weather:north` and `supply:axis`. */
export function stepsText(game: Game, steps: readonly string[]): string {
  return listText(
    steps.map((step) => {
      const [what = '', whose = ''] = step.split(':');
      const rolled = allSteps(game).find(({ id, side = '' }) => id === what && side === whose);
      if (rolled) return stepTopic(game, rolled);
      const name = game.weather.oneTime.find(({ id }) => id === what)?.name ?? 'Weather';
      return game.zones.length > 1 ? `${name} (${zonesText(game, [whose])})` : name;
    }),
  );
}

/** The ground that a rule should follow, such as `mud`. */
export function awaitedText({ weather }: Game, rule: string): string {
  const ground = weather.oneTime.find(({ id }) => id === rule)?.after.at(-1);
  return weather.grounds.find(({ id }) => id === ground)?.name.toLowerCase() ?? 'later';
}

/** `3 of 14 Truck Points destroyed`. */
export function oneTimeText(game: Game, { rule, outcome, roll, hits = 0 }: EventOf<'one-time'>): string {
  const die = game.weather.oneTime.find(({ id }) => id === rule)?.die;
  if (roll && die) return `${hits} of ${plural(roll.faces.length, die.each)} ${die.result}`;
  return {
    done: 'Done',
    skipped: 'Skipped',
    postponed: `Put off until its weather comes again after a ${awaitedText(game, rule)} turn`,
    withdrawn: 'Taken back, as the weather has changed',
  }[outcome];
}
