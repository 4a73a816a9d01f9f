import type { JournalKind } from '../kernel/journal.ts';
import type { Rules } from '../ocs/rules.ts';
import { quickEventSchema, type CampaignEvent } from './events.ts';
import { foldCampaign } from './fold.ts';
import type { Campaign } from './state.ts';

const ORDER_LABELS = { open: 'reopening', later: 'later mark', done: 'decision', skipped: 'skip' };

function label(rules: Rules, event: CampaignEvent): string {
  const side = 'side' in event ? rules.sides.slice(1).find(({ id }) => id === event.side) : undefined;
  const whose = side ? `${side.name} ` : '';
  switch (event.type) {
    case 'weather':
    case 'supply':
    case 'repls':
      return `${whose}${event.type}${{ rolled: '', reworked: ' rework', overruled: ' overrule' }[event.how]}`;
    case 'one-time':
      return rules.game.weather.oneTime.find(({ id }) => id === event.rule)?.name ?? event.rule;
    case 'settings':
    case 'facts':
      return `${whose}situation`;
    case 'order':
      return ORDER_LABELS[event.mark];
    case 'chart':
      return `${event.chart.replaceAll('-', ' ')} roll`;
    case 'initiative':
      return 'first-player roll';
    case 'forces':
      return ['pool', 'released', 'stock'].includes(event.act) ? `${event.act} entry` : event.act;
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

export function campaignKind(rules: Rules): JournalKind<CampaignEvent, Campaign> {
  return {
    id: 'campaign',
    noun: 'campaign',
    eventSchema: quickEventSchema,
    fold: (entries, seed) => foldCampaign(rules, entries, seed),
    label: (event) => label(rules, event),
    outlasting,
  };
}
