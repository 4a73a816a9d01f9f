import { game } from '../data/game.table.ts';
import { rollText } from '../kernel/dice.ts';
import { turnText, yearOf } from '../ocs/calendar.ts';
import { automaticGround, flightFor, groundFor, groundNamed, weatherRow } from '../ocs/weather/weather.ts';
import { conditionsText, SECOND_ZONE_CAUTION, weatherEffects } from '../ocs/weather/words.ts';
import type { WeatherInput } from './inputs.ts';
import { checkFields, readDice, readTurn, roller } from './read-input.ts';
import type { WeatherResult } from './results.ts';

/** The ground and flight conditions of one zone. `roll` is the die for the ground. */
export function weather(input: WeatherInput): WeatherResult {
  checkFields(input, ['date', 'roll', 'flightRoll', 'seed']);
  const table = game.weather;
  const date = readTurn(input.date);
  const roll = roller(input.seed);
  const groundDie = readDice(input.roll, 1) ?? roll([date, 'ground'], 1);
  const groundRoll = automaticGround(table, date) ? null : groundDie;
  const flightRoll = readDice(input.flightRoll, 1) ?? roll([date, 'flight'], 1);
  const ground = groundFor(table, date, groundRoll?.total ?? null).value;
  const flight = flightFor(table, date, flightRoll.total).value;
  const oneTime = table.oneTime.filter(
    ({ year, grounds }) => year === yearOf(date) && grounds.includes(ground),
  );
  const groundText = groundRoll ? `ground die ${rollText(groundRoll)}` : 'the ground needs no die';
  return {
    ground,
    flight,
    roll: groundRoll?.total ?? null,
    flightRoll: flightRoll.total,
    date,
    summary: `Weather, ${turnText(date)}: ${conditionsText(table, { ground, flight })}`,
    working: [
      `Row ${weatherRow(table, date).label}: ${groundText}; flight die ${rollText(flightRoll)}.`,
      ...weatherEffects(table, { ground, flight }),
      ...oneTime.map(({ name, rule, effect }) => `${name}, once in each zone (${rule}). ${effect}`),
    ],
    cautions: [SECOND_ZONE_CAUTION],
    readings: [
      ...new Set([1, ...oneTime.flatMap(({ readings }) => readings), ...groundNamed(table, ground).readings]),
    ],
  };
}
