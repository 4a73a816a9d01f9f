import { InputError } from '../kernel/errors.ts';
import { checkEvent, type Journal, type JournalKind } from '../kernel/journal.ts';
import { byId } from '../kernel/lists.ts';
import type { Game, GameFiles } from '../ocs/game.ts';
import { allSteps, isByHand } from '../ocs/steps/step.ts';
import { isWeatherByHand } from '../ocs/weather/weather.ts';
import { basisOf } from './basis.ts';
import { eventSchema, schemaByType, type CampaignEvent } from './events.ts';
import { foldCampaign } from './fold.ts';
import { CAMPAIGN, type Campaign } from './state.ts';
import { isNamed, stepTopic } from './words.ts';

const HOW_LABELS = { rolled: '', reworked: ' rework', overruled: ' overrule' };

const ORDER_LABELS = { open: 'reopening', later: 'later mark', done: 'decision', skipped: 'skip' };

function label(game: Game, event: CampaignEvent): string {
  const side = 'side' in event ? byId(game.sides, event.side) : undefined;
  const whose = side && isNamed(game, side) ? `${side.name} ` : '';
  switch (event.type) {
    case 'weather':
      return `weather${isWeatherByHand(game.weather) ? '' : HOW_LABELS[event.how]}`;
    case 'supply':
    case 'repls':
    case 'extra': {
      const step = allSteps(game).find((one) => one.id === event.step && one.side === event.side);
      if (!step) return event.step;
      return (
        (whose || step.for ? stepTopic(game, step) : step.name) +
        (isByHand(step) ? '' : HOW_LABELS[event.how])
      );
    }
    case 'one-time':
      return game.weather.oneTime.find(({ id }) => id === event.rule)?.name ?? event.rule;
    case 'settings':
      return event.extras && !(event.maps ?? event.last ?? event.options) ? 'sheet change' : 'situation';
    case 'facts':
      return `${whose}situation`;
    case 'order':
      return ORDER_LABELS[event.mark];
    case 'chart':
      return `${event.chart.replaceAll('-', ' ')} roll`;
    case 'spend':
      return 'spending';
    case 'initiative':
      return 'first-player roll';
    case 'forces':
      return ['pool', 'released', 'stock'].includes(event.act) ? `${event.act} entry` : event.act;
    case 'tracker':
      return `${event.name} count`;
    case 'retraction':
      return 'taking back of a correction';
    case 'allowance':
      return event.name.toLowerCase();
    case 'close':
      return 'end of turn';
    default:
      return event.type;
  }
}

/** An undo spares the notes on turns that still stand, unless it is aimed at that turn's note. */
function outlasting(events: readonly CampaignEvent[]): CampaignEvent[] {
  const [aim] = events;
  const reopened = events.find(({ type }) => type !== 'note')?.turn;
  return events.filter(
    ({ type, turn }) =>
      type === 'note' && turn <= (reopened ?? turn) && !(aim?.type === 'note' && aim.turn === turn),
  );
}

export function campaignKind(game: Game): JournalKind<CampaignEvent, Campaign> {
  return {
    id: CAMPAIGN,
    noun: 'campaign',
    eventSchema: schemaByType,
    fold: (entries, seed, context) => foldCampaign(game, entries, seed, context),
    label: (event) => label(game, event),
    outlasting,
    basis: (event) => basisOf(game, event),
  };
}

/** The game that a journal is played by: a shipped one by its id, unless its tables come with it. */
export interface GameSource {
  readonly id: string;
  readonly tables?: GameFiles;
  /** It has, or has had, corrections. */
  readonly corrected?: boolean;
}

export function gameSourceOf({ kind, entries }: Journal): GameSource {
  if (kind !== CAMPAIGN)
    throw new InputError('no-campaign', `This is no campaign: it is from the aid "${kind}".`);
  const setup = entries[1] && checkEvent({ eventSchema }, entries[1].event, 2);
  if (setup?.type !== 'setup') throw new InputError('bad-event', 'Event 2 does not set up a campaign.');
  return {
    id: setup.game,
    tables: setup.tables,
    corrected: entries.some(({ event }) => event.type === 'correction'),
  };
}
