// Events in words, once, for the log, the reports and the terminal.
import { rollText, type Roll } from '../kernel/dice.ts';
import { listText, withoutDirection } from '../kernel/text.ts';
import { findCounter, findEntry } from '../ocs/arrivals/counters.ts';
import { findOrder, scheduledOrders } from '../ocs/arrivals/orders.ts';
import { countersText, EFFECT_NAMES, setsText } from '../ocs/arrivals/words.ts';
import { turnText } from '../ocs/calendar.ts';
import { railText, seaText } from '../ocs/caps/words.ts';
import { fullMaps, mapsText, setName } from '../ocs/maps.ts';
import { OPTION_WORDS } from '../ocs/option-words.ts';
import { keptPoints } from '../ocs/repls/allocation.ts';
import { allocatedText, pointsText } from '../ocs/repls/words.ts';
import { sideNamed, type Rules } from '../ocs/rules.ts';
import { statusText } from '../ocs/supply/words.ts';
import { modifiersText } from '../ocs/terms.ts';
import { conditionsText } from '../ocs/weather/words.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { forcesText } from './forces/words.ts';
import { freshDice } from './repls.ts';
import { oneTimeText, sideTopic, stepsText, zonesText } from './words.ts';

export interface EventWords {
  /** `Weather, North`, `Soviet supply`. */
  readonly topic: string;
  readonly text: string;
  /** The working, or the parts. */
  readonly details: readonly string[];
  /** The dice that this event threw. A reworked result throws only the allocation dice that it lacked. */
  readonly rolls: readonly Roll[];
}

type Said = Pick<EventWords, 'topic' | 'text'> & Partial<EventWords>;

const HOW = { rolled: '', reworked: ' (worked out again with the same dice)', overruled: ' (overruled)' };

const thrown = (how: keyof typeof HOW, rolls: readonly (Roll | null)[]): Roll[] =>
  how === 'rolled' ? rolls.filter((roll) => roll !== null) : [];

function settingsTexts({ game, sides }: Rules, event: EventOf<'settings' | 'setup'>): string[] {
  const extras = event.type === 'settings' ? event.extras : undefined;
  const extraName = (id: string): string => {
    const side = sides.find((one) => one.id === id);
    return side ? `the ${side.name} side` : 'the sequence of play';
  };
  const options = event.options?.map((option) => OPTION_WORDS[option].on).join('; ');
  return [
    event.maps && `Maps: ${mapsText(game, event.maps)}`,
    event.last && `Last turn: ${turnText(event.last)}`,
    options !== undefined && `Readings: ${options || 'the defaults'}`,
    extras && `Also kept: ${listText(extras.map(extraName)) || 'nothing'}`,
  ].filter((line) => typeof line === 'string');
}

function factsTexts(
  rules: Rules,
  { side: sideId, focus, facts = {}, status, rail = {} }: EventOf<'facts'>,
): string[] {
  const side = sideNamed(rules, sideId);
  const standing = (value: number | null): string => (value === null ? 'from the table' : String(value));
  return [
    ...(focus === undefined
      ? []
      : [`${side.focusName}: ${focus === null ? 'historical' : setName(rules.game, focus)}`]),
    ...side.facts
      .filter(({ id }) => id in facts)
      .map(({ id, name }) => `${name}: ${facts[id] ? 'yes' : 'no'}`),
    ...(status === undefined ? [] : [`Supply status: ${standing(status)}`]),
    ...rules.game.mapSets
      .filter(({ id }) => id in rail)
      .map(({ id, name }) => `${name} rail cap: ${standing(rail[id] ?? null)}`),
  ];
}

function replsWords(rules: Rules, event: EventOf<'repls'>): Said {
  const side = sideNamed(rules, event.side);
  const { how, roll, modifiedRoll, modifiers, points, allocation } = event;
  return {
    topic: sideTopic(rules, side, 'repls'),
    text:
      pointsText(side, keptPoints(points, allocation)) +
      (event.fresh ? ' (worked out again, with more allocation dice)' : HOW[how]),
    details: [
      ...(modifiedRoll === null
        ? []
        : [`Modified roll ${modifiedRoll} (${modifiersText(rules.game, side, modifiers)})`]),
      ...(allocation.length === 0
        ? []
        : [allocation.map((point) => allocatedText(rules.game, side, point, points)).join(', ')]),
    ],
    rolls: [...thrown(how, [roll, ...event.dice]), ...freshDice(event)],
  };
}

const idsText = ({ schedule }: Rules, ids: readonly string[]): string =>
  countersText(ids.flatMap((id) => findCounter(schedule, id) ?? []));

function orderText(rules: Rules, id: string): string {
  const { game, schedule } = rules;
  const turn = findEntry(schedule, id)?.turn;
  const whole =
    turn && scheduledOrders(game, schedule, turn).find(({ entry }) => id.split(':')[0] === entry.id);
  const order = findOrder(game, schedule, id, fullMaps(game)) ?? whole;
  return order ? `${countersText(order.counters)} (entry of ${turnText(order.turn)})` : `entry ${id}`;
}

function orderWords(rules: Rules, { order, mark, effect = 'ignored', choice }: EventOf<'order'>): Said {
  const done = effect === 'ignored' ? 'Declined' : EFFECT_NAMES[effect];
  const where = rules.game.mapSets.find(({ id }) => id === choice)?.name;
  const verb = {
    open: 'Reopened',
    later: 'Left for later',
    skipped: 'Skipped',
    done: where ? `${done} on ${where}` : done,
  }[mark];
  return {
    topic: 'Arrivals',
    text: `${verb}: ${orderText(rules, order)}${mark === 'done' && !choice ? HOW.overruled : ''}`,
  };
}

function closeWords(rules: Rules, { caps, applied, carried, skipped }: EventOf<'close'>): Said {
  const { game } = rules;
  const capsTexts = rules.sides.flatMap((side) => {
    const own = caps[side.id];
    return own
      ? [
          `${sideTopic(rules, side, 'rail')} ${railText(game, side, own)}${own.shipping === null ? '' : `; sea ${seaText(own)}`}`,
        ]
      : [];
  });
  return {
    topic: 'End of turn',
    text: capsTexts.join('. '),
    details: [
      ...applied.map(
        ({ effect, sets, counters }) =>
          `${EFFECT_NAMES[effect]}, ${setsText(game, sets)}: ${idsText(rules, counters)}`,
      ),
      ...carried.map((id) => `Carried forward: ${orderText(rules, id)}`),
      ...(skipped.length === 0 ? [] : [`Skipped: ${stepsText(rules, skipped)}`]),
    ],
  };
}

function say(rules: Rules, event: CampaignEvent): Said {
  const { game } = rules;
  switch (event.type) {
    case 'setup': {
      const before = game.weather.oneTime
        .filter(({ id }) => event.doneBefore.includes(id))
        .map(({ name }) => name);
      const details = [
        ...(event.arrivalsOnMap ? ["The first turn's arrivals are already on the map"] : []),
        ...(before.length > 0 ? [`Already happened: ${listText(before)}`] : []),
      ];
      return { topic: 'Set-up', text: settingsTexts(rules, event).join('. '), details };
    }
    case 'settings':
      return { topic: 'Situation', text: settingsTexts(rules, event).join('. ') };
    case 'facts':
      return {
        topic: sideTopic(rules, sideNamed(rules, event.side), 'situation'),
        text: factsTexts(rules, event).join('. '),
      };
    case 'weather':
      return {
        topic: `Weather, ${zonesText(rules, event.zones)}`,
        text: conditionsText(game.weather, event) + HOW[event.how],
        rolls: thrown(event.how, [event.groundRoll, event.flightRoll]),
      };
    case 'one-time':
      return {
        topic: stepsText(rules, [`${event.rule}:${event.zone}`]),
        text: oneTimeText(rules, event),
        rolls: event.roll && [event.roll],
      };
    case 'supply': {
      const side = sideNamed(rules, event.side);
      return {
        topic: sideTopic(rules, side, 'supply'),
        text: `${event.sp} SP${HOW[event.how]}`,
        details: event.how === 'overruled' ? [] : [statusText(game, side, event.status, event.terms)],
        rolls: thrown(event.how, [event.roll]),
      };
    }
    case 'repls':
      return replsWords(rules, event);
    case 'tick':
      return {
        topic: 'Checklist',
        text: `${event.on ? 'Ticked' : 'Unticked'} ${idsText(rules, event.counters)}`,
      };
    case 'order':
      return orderWords(rules, event);
    case 'note':
      return { topic: 'Note', text: event.text || '(removed)' };
    case 'chart':
      return {
        topic: withoutDirection(event.title),
        text: event.result,
        details:
          event.rolls.length > 1
            ? [event.rolls.map(({ label, roll }) => `${label} ${rollText(roll)}`).join('; ')]
            : [],
        rolls: event.rolls.map(({ roll }) => roll),
      };
    case 'initiative':
      return {
        topic: 'First-player roll',
        text: `${sideNamed(rules, event.winner).name} chooses`,
        details: [
          event.rolls.map(({ side, roll }) => `${sideNamed(rules, side).name} ${roll.total}`).join(', '),
        ],
        rolls: event.rolls.map(({ roll }) => roll),
      };
    case 'phase':
      return {
        topic: 'Sequence of play',
        text: `${sideNamed(rules, event.side).name} ${event.phase} phase (${sideNamed(rules, event.first).name} first)`,
      };
    case 'forces':
      return { topic: 'Forces', text: forcesText(rules, event) };
    case 'close':
      return closeWords(rules, event);
  }
}

export function eventWords(rules: Rules, event: CampaignEvent): EventWords {
  const { topic, text, details = [], rolls = [] } = say(rules, event);
  return { topic, text, details, rolls };
}
