import { chartRoll } from '../../campaign/charts/roll.ts';
import type { CampaignReplay } from '../../campaign/file.ts';
import { found } from '../../kernel/errors.ts';
import { checkName } from '../../kernel/journal.ts';
import { verdictText } from '../../ocs/charts/sheet.ts';
import type { PlannedRoll, Resolved } from '../charts.ts';
import type { ChartInput } from '../inputs.ts';
import { sideIfNamed } from '../scope.ts';
import type { Steps } from './job.ts';
import { checkOpen } from './turns.ts';
import { inField } from '../read-input.ts';
import type { Faces } from '../results.ts';

/** Rolls a chart with the campaign's dice, and logs it. */
export function* rollingChart<Data>(
  { state }: CampaignReplay,
  { id, sheet, inputs, resolve }: PlannedRoll<Data>,
  { side, place }: Pick<ChartInput, 'side' | 'place'>,
): Steps<Resolved<Data & Faces>> {
  checkOpen(state);
  const declared = {
    side: inField('side', () => sideIfNamed(state.game, side)?.id),
    place: place?.trim() ? inField('place', () => checkName(place)) : undefined,
    title: `${sheet.title} (${sheet.situation})`,
    inputs,
  };
  const rolled: Resolved<Data>[] = [];
  yield (campaign) => {
    const { value, event } = chartRoll(campaign, id, (dice) => {
      const resolved = resolve(dice);
      const { summary, headline } = resolved.verdict;
      return {
        value: resolved,
        ...declared,
        result: verdictText(sheet, resolved.verdict),
        summary: summary ?? headline,
      };
    });
    rolled.push(value);
    return [event];
  };
  const { data, verdict, throws } = found(rolled.at(-1), 'chart result');
  const dice = throws.flatMap(({ roll }) => (roll.faces.length > 0 ? roll.faces : roll.total));
  return { data: { ...data, dice }, verdict, throws };
}
