import { listText } from '../../../kernel/text.ts';
import type { Options, RosterEvent } from '../rules/events.ts';

const OPTION_NAMES: Record<keyof Options, string> = {
  balance: 'balance',
  halfTurn: 'half turn',
  san: 'SAN',
  elr: 'ELR',
  upgraded: 'column switch',
  aim: 'secret aim',
  notes: 'notes',
};

export function eventLabel(event: RosterEvent): string {
  switch (event.type) {
    case 'options':
      return listText(
        (Object.keys(event.options) as (keyof Options)[]).map((option) => OPTION_NAMES[option]),
      );
    case 'buy':
      return `${event.count} × ${event.slot.group}`;
    case 'equip':
      return `extras for ${event.slot.group}`;
    case 'fortify':
      return 'fortifications';
    case 'module':
      return `turn ${event.turn} module`;
    case 'drop-module':
      return `removal of the turn ${event.turn} module`;
    case 'entry':
      return 'entry roll';
    case 'class':
    case 'size':
    case 'passengers':
    case 'availability':
      return 'answer';
    case 'mix':
      return 'leader grades';
    case 'post':
      return "leader's post";
    default:
      return event.type;
  }
}
