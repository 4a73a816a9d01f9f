// What to light in each admin table on a turn, and the line that says why.
import { replsOf } from '../../../campaign/repls.ts';
import { supplyOf } from '../../../campaign/supply.ts';
import { weatherOf } from '../../../campaign/weather.ts';
import { game } from '../../../data/game.table.ts';
import { findBand } from '../../../kernel/bands.ts';
import type { Cell } from '../../../kernel/explain.ts';
import { sum, unique } from '../../../kernel/lists.ts';
import { signed } from '../../../kernel/text.ts';
import { monthText } from '../../../ocs/calendar.ts';
import { capsFor, type CapsTable } from '../../../ocs/caps/caps.ts';
import { railText, seaText } from '../../../ocs/caps/words.ts';
import { setName } from '../../../ocs/maps.ts';
import { periodLabel } from '../../../ocs/periods.ts';
import { replCell, replModifiers, replRollCount } from '../../../ocs/repls/repls.ts';
import { historicalFocus, type Side } from '../../../ocs/side.ts';
import { supplyStatus } from '../../../ocs/supply/supply.ts';
import { statusText, supplyCautions } from '../../../ocs/supply/words.ts';
import { automaticGround, groundNamed, weatherRow } from '../../../ocs/weather/weather.ts';
import { conditionsText } from '../../../ocs/weather/words.ts';
import { lastZone } from '../../game/weather-picker/remembered.ts';
import type { Day } from './day.ts';

export interface Light extends Partial<Pick<Cell, 'row' | 'column'>> {
  readonly why: string;
}

/** The names of the turn's grounds, as far as they are known. */
function groundsOn({ turn, record }: Day): { names: string[]; why: string } {
  const table = game.weather;
  const rolled = game.zones.flatMap(({ id, name }) => {
    const weather = record && weatherOf(record, id);
    return weather ? [{ ground: weather.ground, text: `${name}: ${conditionsText(table, weather)}.` }] : [];
  });
  const ids = rolled.length > 0 ? rolled.map(({ ground }) => ground) : [automaticGround(table, turn) ?? []].flat();
  const names = unique(ids).map((id) => groundNamed(table, id).name);
  const unrolled = names[0] ? `${names[0]} is automatic.` : 'The weather is not rolled.';
  return { names, why: rolled.map(({ text }) => text).join(' ') || unrolled };
}

export function weatherLight(day: Day): Light {
  const { names, why } = groundsOn(day);
  return { row: weatherRow(game.weather, day.turn).label, column: names.length === 1 ? names[0] : undefined, why };
}

export function effectsLight(day: Day): Light {
  const { names, why } = groundsOn(day);
  if (names.length < 2) return { row: names[0], why };
  const zone = game.zones.find(({ id }) => id === lastZone());
  const weather = zone && day.record && weatherOf(day.record, zone.id);
  if (!weather) return { why: `The zones differ. ${why}` };
  return { row: groundNamed(game.weather, weather.ground).name, why: `It is for the ${zone.name}, the zone that you last picked. ${why}` };
}

export function supplyLight(side: Side, day: Day): Light {
  const made = day.record && supplyOf(day.record, side);
  const now = supplyStatus(game, side, day.situation(side));
  const { status, terms } = made ?? { status: now.value, terms: now.steps };
  const result = made?.roll ? `A roll of ${made.roll.total} gave` : 'You set';
  return {
    row: made?.roll ? findBand(side.supply.rows, made.roll.total).label : undefined,
    column: findBand(side.supply.columns, status).label,
    why: [
      `${statusText(game, side, status, terms)}.`,
      ...(made ? [`${result} ${made.sp} SP.`] : []),
      ...supplyCautions(terms),
    ].join(' '),
  };
}

export function statusLight(side: Side, day: Day): Light {
  const { value, steps } = supplyStatus(game, side, day.situation(side));
  return { column: periodLabel(side.supply.status, day.turn), why: `${statusText(game, side, value, steps)}.` };
}

export function replsLight(side: Side, day: Day): Light {
  const { record } = day;
  const situation = day.situation(side);
  const [first, second] = [0, 1].flatMap((nth) => (record && replsOf(record, side, nth)?.modifiedRoll) ?? []);
  if (first !== undefined) {
    const more = second === undefined ? '' : `, and the second ${second}`;
    return { row: replCell(side, first).row, why: `The modified roll was ${first}${more}.` };
  }
  const count = replRollCount(game, side, situation);
  if (count === 0) return { why: 'No map set is full or short-sheeted, so there is no roll.' };
  const modifier = sum(replModifiers(side, situation).map(({ value }) => value));
  return { why: `The roll is two dice ${signed(modifier)}${count > 1 ? ', made twice' : ''}.` };
}

export function capsLight(side: Side, table: CapsTable, day: Day): Light {
  const caps = capsFor(game, side, day.situation(side));
  return {
    column: periodLabel(table.rail, day.turn),
    why: `Rail: ${railText(game, side, caps)}. Shipping: ${seaText(caps)}.`,
  };
}

export function focusLight(side: Side, day: Day): Light {
  const { focus } = day.situation(side);
  const whose = focus === historicalFocus(side, day.turn) ? 'The' : 'Unlike history, your';
  return { row: monthText(day.turn), why: `${whose} ${side.focusName} is on ${setName(game, focus)}.` };
}
