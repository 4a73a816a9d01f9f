// The rolls of a turn that are on no table: a one-time rule's, and that for the first player.
import type { CampaignReplay } from '../../campaign/file.ts';
import { oneTimesOn, settleOneTime } from '../../campaign/weather/one-time.ts';
import { initiativeOf, rollInitiative } from '../../campaign/sequence.ts';
import { typedFaces, typedTotal } from '../../kernel/dice.ts';
import { found, InputError } from '../../kernel/errors.ts';
import { turnText } from '../../ocs/calendar.ts';
import type { StepInput } from '../inputs.ts';
import type { Steps } from './job.ts';
import { FieldError, inField } from '../read-input.ts';
import type { Explanation } from '../results.ts';
import { recorded, settledBefore } from './rolled.ts';

export function* rollingFirstPlayer({ state }: CampaignReplay, { roll = [] }: StepInput): Steps<Explanation> {
  const typed = inField('roll', () => [roll].flat().map((total) => typedTotal(total, 2)));
  const after = (yield rollInitiative(state.current.turn, typed)).state;
  const event = found(initiativeOf(after.current), 'first-player roll');
  const result = { winner: event.winner, ...recorded(after, event) };
  return initiativeOf(state.current) ? settledBefore(result) : result;
}

export function* rollingOneTime(
  { state }: CampaignReplay,
  id: string,
  { roll, count }: StepInput,
  zone?: string,
): Steps<Explanation> {
  const { turn } = state.current;
  const [due, other] = oneTimesOn(state, state.current).filter(
    (one) => one.rule.id === id && one.zone === (zone ?? one.zone),
  );
  if (!due) throw new InputError('no-roll', `On ${turnText(turn)} the weather does not call for ${id}.`);
  if (other)
    throw new FieldError('zone', 'no-roll', `It is due in ${due.zone} and in ${other.zone}: name one.`);
  if (due.result) return settledBefore({ hits: due.result.hits ?? null, ...recorded(state, due.result) });
  const typed = roll !== undefined && { typed: inField('roll', () => typedFaces([roll].flat())) };
  const dice = typed || (count !== undefined && { count });
  if (!dice)
    throw new FieldError('count', 'bad-roll', 'Give the number of counters to roll for, or their dice.');
  const after = (yield settleOneTime(turn, due.zone, id, dice)).state;
  const event = found(
    after.current.events.findLast((one) => one.type === 'one-time'),
    'one-time result',
  );
  return { ...{ hits: event.hits ?? null }, ...recorded(after, event) };
}
