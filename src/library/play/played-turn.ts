import { checklistOf, isApplied, isCarried } from '../../campaign/arrivals/checklist.ts';
import { oneTimesOn } from '../../campaign/weather/one-time.ts';
import { resultOf, slotsOf, type Slot } from '../../campaign/steps/slots.ts';
import { sidesKept, situationOf, weatherOf, type Campaign, type TurnRecord } from '../../campaign/state.ts';
import { capsOf } from '../../campaign/turn.ts';
import { zonesInPlay } from '../../ocs/maps.ts';
import { stepsOfKind, type StepKind } from '../../ocs/steps/step.ts';
import { resultText } from '../../ocs/steps/words.ts';
import { conditionsText } from '../../ocs/weather/words.ts';
import type { TableEvent } from '../../campaign/events.ts';
import { keptSide } from '../facts.ts';
import { plainEntry } from '../plain-entry.ts';
import { plainCaps, plainRepls, plainSupply, plainWeather } from '../plain-results.ts';
import type { PlayedStep, PlayedTurn } from '../results.ts';

const SKIPPED = { skipped: true } as const;

function playedStep(record: TurnRecord, slot: Slot): PlayedStep {
  if (!slot.step) {
    const event = weatherOf(record, slot.zones[0] ?? '');
    const result = event && { ...plainWeather(event), text: conditionsText(record.game.weather, event) };
    return { side: null, step: 'weather', zones: slot.zones, ...(result ?? SKIPPED) };
  }
  const { side = null, id, kind, for: whose } = slot.step;
  const event = resultOf(record, slot);
  const figures = {
    supply: plainSupply,
    repls: plainRepls,
    extra: ({ roll }: TableEvent) => ({ roll: roll?.total ?? null }),
  };
  const result = event && { ...figures[kind](event), text: resultText(slot.step, event) };
  const name = whose && kind !== 'extra' ? kind : id;
  return { side, step: name, ...(whose && { for: whose.id }), ...(result ?? SKIPPED) };
}

/** A closed turn as plain data. */
export function playedTurn(campaign: Campaign, record: TurnRecord): PlayedTurn<null> {
  const side = keptSide(sidesKept(record));
  const first = (kind: StepKind): TableEvent | undefined =>
    stepsOfKind(side, kind).flatMap((step) => resultOf(record, { step, nth: 0 }) ?? [])[0];
  const [supply, repls] = [first('supply'), first('repls')];
  const items = checklistOf(campaign, record, side);
  const weather = zonesInPlay(record.game, record.settings.maps).flatMap(({ id }) => {
    const event = weatherOf(record, id);
    return event ? [[id, plainWeather(event)] as const] : [];
  });
  return {
    date: record.turn,
    schwerpunkt: situationOf(record, side).focus ?? null,
    weather: Object.fromEntries(weather),
    oneTime: oneTimesOn(campaign, record).map(({ rule, zone }) => ({ rule: rule.id, zone })),
    supply: supply ? plainSupply(supply) : null,
    repls: repls ? plainRepls(repls) : null,
    caps: plainCaps(capsOf(record, side)),
    steps: slotsOf(campaign, record).map((slot) => playedStep(record, slot)),
    applied: items.filter(isApplied).map(({ order }) => plainEntry(order)),
    pending: items.filter(isCarried).map(({ order }) => plainEntry(order)),
  };
}
