// Where a turn stands, in a few words.
import { groupBy } from '../kernel/lists.ts';
import { plural } from '../kernel/text.ts';
import { conditionsText } from '../ocs/weather/words.ts';
import { checklistOf, isCarried } from './arrivals/checklist.ts';
import { ownerOfKey } from './steps/slots.ts';
import { weatherOf, type Campaign, type TurnRecord } from './state.ts';
import { openSteps, staleSteps } from './turn.ts';
import { zoneGroups } from './weather/weather.ts';
import { stepsText, zonesText } from './words.ts';

/** The weather that is settled. Zones are named only where they differ. */
export function skies(record: TurnRecord): { zones: string; text: string }[] {
  const { game } = record;
  const zones = zoneGroups(record).flat();
  const alike = groupBy(zones, (zone) => {
    const event = weatherOf(record, zone);
    return event ? conditionsText(game.weather, event) : '';
  });
  return [...alike]
    .filter(([text]) => text !== '')
    .map(([text, own]) => ({ text, zones: alike.size > 1 ? zonesText(game, own) : '' }));
}

/** What the open turn still asks of the sides that are `shown`. */
export function pendingTexts(campaign: Campaign, shown: (side: string) => boolean): string[] {
  const { game, current } = campaign;
  const isShown = (step: string): boolean => {
    const owner = ownerOfKey(game, step);
    return owner === undefined || shown(owner);
  };
  const text = (steps: readonly string[]): string => stepsText(game, steps.filter(isShown));
  const [open, stale] = [text(openSteps(campaign)), text(staleSteps(campaign))];
  const waiting = game.sides
    .filter(({ id }) => shown(id) && current.settings.sides.includes(id))
    .flatMap((side) => checklistOf(campaign, current, side))
    .filter(isCarried).length;
  return [
    open,
    stale && `changes under ${stale}`,
    waiting > 0 ? `${plural(waiting, 'entry', 'entries')} of the order of arrival` : '',
  ].filter(Boolean);
}
