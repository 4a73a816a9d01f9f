// A result that a campaign has recorded, told as its look-up tells it.
import { changesOn } from '../../campaign/changes.ts';
import { eventWords } from '../../campaign/event-words.ts';
import type { CampaignEvent, TableEvent } from '../../campaign/events.ts';
import { diceText } from '../../campaign/report/dice-words.ts';
import { weatherOf, type Campaign } from '../../campaign/state.ts';
import { diceOf } from '../../campaign/steps/roll.ts';
import { found } from '../../kernel/errors.ts';
import { turnText } from '../../ocs/calendar.ts';
import type { Step } from '../../ocs/steps/step.ts';
import { stepTitle } from '../../ocs/steps/words.ts';
import { plainRepls, plainSupply, plainWeather } from '../plain-results.ts';
import type { Explanation, WeatherResult } from '../results.ts';
import { explain, readSituation } from '../situation.ts';
import { stepWords } from '../step-words.ts';
import { weatherIn } from '../weather.ts';

/** As the log has it, with whatever has changed under it. */
export function recorded(campaign: Campaign, event: CampaignEvent): Explanation {
  const { topic, text, details } = eventWords(campaign.game, event);
  const dice = diceText(event);
  return {
    date: event.turn,
    summary: `${topic}, ${turnText(event.turn)}: ${text}`,
    working: [...details, ...(dice ? [`Dice: ${dice}`] : [])],
    cautions: changesOn(campaign, campaign.current).flatMap((one) => (one.event === event ? one.text : [])),
    readings: [],
  };
}

export const settledBefore = <Result extends Explanation>(result: Result): Result => ({
  ...result,
  cautions: [
    ...result.cautions,
    'This was already settled, so no dice were used. To roll again, undo it first.',
  ],
});

export function rolledWeather(
  campaign: Campaign,
  zone: string,
  zones: readonly string[],
): WeatherResult & { zone: string } {
  const event = found(weatherOf(campaign.current, zone), 'weather');
  const plain = recorded(campaign, event);
  const asLookUp = event.how !== 'overruled' && plain.cautions.length === 0;
  const named = zones.length === 1 || zone !== zones[0] ? { zone } : {};
  const words = asLookUp ? weatherIn({ game: campaign.game, campaign }, named, diceOf(event)) : plain;
  return { ...words, ...plainWeather(event), zone };
}

export function rolledStep(campaign: Campaign, step: Step, event: TableEvent): Explanation {
  const plain = recorded(campaign, event);
  if (step.kind === 'extra') return { ...{ roll: event.roll?.total ?? null, text: event.text }, ...plain };
  const figures = step.kind === 'supply' ? plainSupply(event) : plainRepls(event);
  const asked = readSituation({ game: campaign.game, campaign }, { side: step.side });
  const said = eventWords(campaign.game, event).text;
  const words =
    event.roll && plain.cautions.length === 0
      ? stepWords(asked, step, event, event.roll, { given: 0, used: 0 })
      : { ...plain, summary: said };
  return { ...figures, ...explain(asked, stepTitle(campaign.game, step), step, words) };
}
