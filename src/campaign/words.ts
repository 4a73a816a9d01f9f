// The few words about a campaign that the turn sheet needs at once.
import { groupBy } from '../kernel/lists.ts';
import { listText, plural } from '../kernel/text.ts';
import type { ScheduledPoints } from '../ocs/arrivals/outlook.ts';
import { setsText } from '../ocs/arrivals/words.ts';
import type { Rules } from '../ocs/rules.ts';
import type { Side } from '../ocs/side.ts';
import type { EventOf } from './events.ts';

/** `Supply` for the first side, `Soviet supply` for another. */
export function sideTopic({ sides }: Pick<Rules, 'sides'>, side: Side, topic: string): string {
  return side.id === sides[0].id ? topic.charAt(0).toUpperCase() + topic.slice(1) : `${side.name} ${topic}`;
}

export function zonesText({ game }: Rules, zones: readonly string[]): string {
  return listText(game.zones.filter(({ id }) => zones.includes(id)).map(({ name }) => name));
}

/** Sentences about each group of zones, as lines. What holds in every group is said once, with no zone named. */
export function byZoneTexts(
  rules: Rules,
  groups: readonly (readonly string[])[],
  textsOf: (zone: string) => string[],
): string[] {
  const all = groups.flatMap((zones) => textsOf(zones[0] ?? '').map((text) => ({ zones, text })));
  const sentences = [...groupBy(all, ({ text }) => text)].map(([text, where]) => ({
    text,
    zones: where.length === groups.length ? [] : where.flatMap(({ zones }) => zones),
  }));
  // The shared line goes first: after a zone's line it would read as more about that zone.
  return [...groupBy(sentences, ({ zones }) => zonesText(rules, zones))]
    .sort(([a], [b]) => Number(a !== '') - Number(b !== ''))
    .map(([where, own]) => (where && `${where} · `) + own.map(({ text }) => text).join(' '));
}

/** Names the steps of a turn, such as `weather:north` and `supply:axis`. */
export function stepsText(rules: Rules, steps: readonly string[]): string {
  return listText(
    steps.map((step) => {
      const [what = '', whose = ''] = step.split(':');
      const side = rules.sides.find(({ id }) => id === whose);
      const name = rules.game.weather.oneTime.find(({ id }) => id === what)?.name ?? 'Weather';
      return side ? sideTopic(rules, side, what) : `${name} (${zonesText(rules, [whose])})`;
    }),
  );
}

/** `3 of 14 Truck Points destroyed`. */
export function oneTimeText({ game }: Rules, { rule, outcome, roll, hits = 0 }: EventOf<'one-time'>): string {
  const die = game.weather.oneTime.find(({ id }) => id === rule)?.die;
  if (roll && die) return `${hits} of ${plural(roll.faces.length, die.each)} ${die.result}`;
  return {
    done: 'Done',
    skipped: 'Skipped',
    postponed: 'Put off until the first freeze after a mud turn',
    withdrawn: 'Taken back, as the weather has changed',
  }[outcome];
}

const POINT_NAMES: Readonly<Record<string, string>> = {
  sp: 'SP',
  pax: 'Pax',
  eq: 'Eq',
  truck: 'Truck',
  wagon: 'Wagon',
};

/** `2 SP on CB`, for those of the scheduled points that are of these kinds. */
export function scheduledText(
  { game }: Rules,
  points: readonly ScheduledPoints[],
  kinds: readonly string[],
): string {
  return listText(
    points
      .filter(({ point }) => kinds.includes(point))
      .map(
        ({ point, count, sets }) =>
          `${count} ${POINT_NAMES[point] ?? point} on ${setsText(game, sets, 'or')}`,
      ),
  );
}
