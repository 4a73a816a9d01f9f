import { rollText, type Roll } from '../../kernel/dice.ts';
import type { CampaignEvent } from '../events.ts';

const named = (name: string, roll: Roll | null | undefined): string[] =>
  roll ? [`${name} ${rollText(roll)}`] : [];

/** `ground 5; flight 2, typed`, `9 (4+5)`; empty for an event without dice. */
export function diceText(event: CampaignEvent | { readonly type: 'reseed' }): string {
  switch (event.type) {
    case 'weather':
      return [...named('ground', event.groundRoll), ...named('flight', event.flightRoll)].join('; ');
    case 'supply':
    case 'extra':
    case 'repls': {
      const typed = event.dice.filter((die) => die.typed).map(({ total }) => total);
      const allocation = typed.length > 0 ? [`allocation ${typed.join(' ')}, typed`] : [];
      return [...(event.roll ? [rollText(event.roll)] : []), ...allocation].join('; ');
    }
    case 'one-time':
      return event.roll ? `${event.roll.faces.join(' ')}${event.roll.typed ? ', typed' : ''}` : '';
    case 'chart':
      return event.rolls.flatMap(({ label, roll }) => named(label, roll)).join('; ');
    case 'initiative':
      return event.rolls.map(({ roll }) => rollText(roll)).join('; ');
    default:
      return '';
  }
}

export const withDice = (text: string, dice: string): string =>
  dice === '' ? text : `${text.replace(/\.$/, '')}. Dice: ${dice}`;
