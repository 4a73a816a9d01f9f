// Events in words, once, for the log, the reports and the terminal.
import { rollText } from '../kernel/dice.ts';
import { byId } from '../kernel/lists.ts';
import { signed, listText, withoutDirection } from '../kernel/text.ts';
import { turnText } from '../ocs/calendar.ts';
import { railLabel } from '../ocs/caps/words.ts';
import { sideNamed, type Game } from '../ocs/game.ts';
import { mapsText, setName } from '../ocs/maps.ts';
import { scenarioOf } from '../ocs/scenarios.ts';
import { allSteps, isByHand } from '../ocs/steps/step.ts';
import { allocatedText, resultText, stepTitle, workingTexts } from '../ocs/steps/words.ts';
import { isWeatherByHand } from '../ocs/weather/weather.ts';
import { conditionsText } from '../ocs/weather/words.ts';
import { spentText } from './charts/words.ts';
import { correctionWords } from './corrections/words.ts';
import { allowanceText } from './allowances/events.ts';
import type { CampaignEvent, EventOf, TableEvent } from './events.ts';
import { keeperOf } from './forces/entries.ts';
import { forcesText } from './forces/words.ts';
import { closeWords, idsText, orderWords } from './arrivals/words.ts';
import { ownWords } from './own/words.ts';
import { stepOf, type StepEvent } from './steps/slots.ts';
import { thrownBy } from './steps/roll.ts';
import {
  oneTimeText,
  sideTopic,
  stepsText,
  stepTopic,
  weatherTopic,
  type EventWords,
  type Said,
} from './words.ts';

/** Without a table, a result is entered, not overruled. */
function howText({ how, fresh }: StepEvent, byHand: boolean): string {
  if (how === 'overruled') return byHand ? '' : ' (overruled)';
  if (how === 'rolled') return '';
  return fresh ? ' (worked out again, with more dice)' : ' (worked out again with the same dice)';
}

function settingsTexts(game: Game, event: EventOf<'settings' | 'setup'>): string[] {
  const { sides } = event;
  const extras = event.type === 'settings' ? event.extras : undefined;
  const scenario = event.type === 'setup' ? scenarioOf(game, event.scenario) : undefined;
  const extraName = (id: string): string => {
    const side = byId(game.sides, id);
    return side ? `the ${side.name} side` : 'the sequence of play';
  };
  const options = game.options.filter(({ id }) => event.options?.includes(id)).map(({ on }) => on);
  const usual = event.type === 'setup' && sides?.join() === game.keep.join();
  return [
    scenario && `Scenario: ${scenario.name}`,
    event.maps && game.mapSets.length > 1 && `Maps: ${mapsText(game, event.maps)}`,
    event.last && `Last turn: ${turnText(event.last)}`,
    event.options && game.options.length > 0 && `Readings: ${options.join('; ') || 'the defaults'}`,
    sides && !usual && `Sides: ${listText(sides.map((id) => sideNamed(game, id).name))}`,
    extras && `Also kept: ${listText(extras.map(extraName)) || 'nothing'}`,
  ].filter((line) => typeof line === 'string');
}

function factsTexts(
  game: Game,
  { side: sideId, focus, facts = {}, status, rail = {}, shifts = {} }: EventOf<'facts'>,
): string[] {
  const side = sideNamed(game, sideId);
  const standing = (value: number | null): string => (value === null ? 'from the table' : String(value));
  return [
    ...(focus === undefined
      ? []
      : [`${side.focus?.name ?? ''}: ${focus === null ? 'historical' : setName(game, focus)}`]),
    ...side.facts
      .filter(({ id }) => id in facts)
      .map(({ id, name }) => `${name}: ${facts[id] ? 'yes' : 'no'}`),
    ...(status === undefined ? [] : [`Supply status: ${standing(status)}`]),
    ...game.mapSets
      .filter(({ id }) => id in rail)
      .map(({ id }) => `${railLabel(game, id)} cap: ${standing(rail[id] ?? null)}`),
    ...side.steps
      .filter(({ id }) => id in shifts)
      .map((step) => `Events shift ${stepTitle(game, step)} by ${signed(shifts[step.id] ?? 0)}`),
  ];
}

function tableWords(game: Game, event: TableEvent): Said {
  const step = stepOf(game, event);
  const { how, points, allocation } = event;
  const allocated = allocation.map((point) => allocatedText(game, step, point, points)).join(', ');
  const working = workingTexts(game, step, how === 'overruled' ? { ...event, status: null } : event);
  return {
    topic: stepTopic(game, step),
    text: resultText(step, event) + howText(event, isByHand(step)),
    details: [...working, ...(allocated ? [allocated] : [])],
    rolls: thrownBy(event),
  };
}

function say(game: Game, event: CampaignEvent): Said {
  switch (event.type) {
    case 'setup': {
      const before = [...game.weather.oneTime, ...game.weather.streaks, ...allSteps(game)]
        .filter(({ id }) => event.doneBefore.includes(id))
        .map(({ name }) => name);
      const details = [
        ...(event.arrivalsOnMap ? ["The first turn's arrivals are already on the map"] : []),
        ...(before.length > 0 ? [`Already happened: ${listText(before)}`] : []),
      ];
      return { topic: 'Set-up', text: settingsTexts(game, event).join('. '), details };
    }
    case 'settings':
      return { topic: 'Situation', text: settingsTexts(game, event).join('. ') };
    case 'facts':
      return {
        topic: sideTopic(game, sideNamed(game, event.side), 'situation'),
        text: factsTexts(game, event).join('. '),
      };
    case 'weather':
      return {
        topic: weatherTopic(game, event.zones),
        text: conditionsText(game.weather, event) + howText(event, isWeatherByHand(game.weather)),
        rolls: thrownBy(event),
      };
    case 'one-time':
      return {
        topic: stepsText(game, [`${event.rule}:${event.zone}`]),
        text: oneTimeText(game, event),
        rolls: event.roll && [event.roll],
      };
    case 'supply':
    case 'repls':
    case 'extra':
      return tableWords(game, event);
    case 'tick':
      return {
        topic: 'Checklist',
        text: `${event.on ? 'Ticked' : 'Unticked'} ${idsText(game, event.counters)}`,
      };
    case 'order':
      return orderWords(game, event);
    case 'note':
      return { topic: 'Note', text: event.text || '(removed)' };
    case 'chart':
      return {
        topic: withoutDirection(event.title),
        text: event.result,
        details: [
          ...(event.rolls.length > 1
            ? [event.rolls.map(({ label, roll }) => `${label} ${rollText(roll)}`).join('; ')]
            : []),
          ...(event.corrected ? [event.corrected] : []),
        ],
        rolls: event.rolls.map(({ roll }) => roll),
      };
    case 'spend':
      return { topic: 'Spent', text: `${sideNamed(game, event.side).name} ${spentText(event.sp)}` };
    case 'initiative':
      return {
        topic: 'First-player roll',
        text: `${sideNamed(game, event.winner).name} chooses`,
        details: [
          event.rolls.map(({ side, roll }) => `${sideNamed(game, side).name} ${roll.total}`).join(', '),
        ],
        rolls: event.rolls.map(({ roll }) => roll),
      };
    case 'phase':
      return {
        topic: 'Sequence of play',
        text: `${sideNamed(game, event.side).name} ${event.phase} phase (${sideNamed(game, event.first).name} first)`,
      };
    case 'tracker':
    case 'reminder':
      return ownWords(game, event);
    case 'allowance':
      return {
        topic: sideTopic(game, sideNamed(game, event.side), event.name.toLowerCase()),
        text: allowanceText(event),
      };
    case 'forces':
      return { topic: sideTopic(game, keeperOf(game, event), 'forces'), text: forcesText(game, event) };
    case 'correction':
    case 'retraction':
      return correctionWords(event);
    case 'close':
      return closeWords(game, event);
  }
}

export function eventWords(game: Game, event: CampaignEvent): EventWords {
  const { topic, text, details = [], rolls = [] } = say(game, event);
  return { topic, text, details, rolls };
}
