// What to light in the weather's tables on a turn, and the line that says why.
import { weatherOf } from '../../../campaign/state.ts';
import { unique } from '../../../kernel/lists.ts';
import { sureGround, weatherRow } from '../../../ocs/weather/roll.ts';
import {
  flightText,
  groundNamed,
  PARTS,
  type Conditions,
  type WeatherTable,
} from '../../../ocs/weather/weather.ts';
import { conditionsText } from '../../../ocs/weather/words.ts';
import type { Light } from '../../game/printed-table.ts';
import { lastZone } from '../../game/weather-picker/remembered.ts';
import type { Day } from './day.ts';

interface Known extends Partial<Conditions> {
  readonly zone: string;
}

/** The turn's weather in each zone, as far as it is known. */
function weatherOn({ game, record, sky }: Day): { known: Known[]; why: string } {
  const { weather, zones } = game;
  const rolled = zones.flatMap(({ id, name }) => {
    const made = record && weatherOf(record, id);
    const where = zones.length > 1 ? `${name}: ` : '';
    return made ? [{ ...made, zone: id, text: `${where}${conditionsText(weather, made)}.` }] : [];
  });
  if (rolled.length > 0) return { known: rolled, why: rolled.map(({ text }) => text).join(' ') };
  const known = zones.map(({ id }) => ({ zone: id, ground: sureGround(game, sky(id)) }));
  const [sure, ...others] = unique(known.map(({ ground }) => ground));
  const automatic = sure !== undefined && others.length === 0 && weather.grounds.length > 1;
  return {
    known,
    why: automatic ? `${groundNamed(weather, sure).name} is automatic.` : 'The weather is not rolled.',
  };
}

export function weatherLight(table: WeatherTable, day: Day): Light {
  const { known, why } = weatherOn(day);
  const reads = known.flatMap((one) =>
    PARTS.flatMap((part) => {
      const read = weatherRow(day.game, day.sky(one.zone), part, one.ground);
      return read?.table.id === table.id ? [{ row: read.row.label, part, state: one[part] }] : [];
    }),
  );
  const [first] = reads;
  if (!first) return { why: table.scenario === undefined ? why : 'It is for its own scenario alone.' };
  const alike = reads.every(({ part, state }) => part !== first.part || state === first.state);
  const column = table.columns.find(({ id, part }) => alike && part === first.part && id === first.state);
  return { row: first.row, column: column?.name, why };
}

export function effectsLight(day: Day): Light {
  const { weather, zones } = day.game;
  const { known, why } = weatherOn(day);
  const rowOf = ({ ground, flight }: Known): string | undefined =>
    weather.grounds.length > 1
      ? ground && groundNamed(weather, ground).name
      : flight && flightText(weather, flight);
  const rows = unique(known.map(rowOf));
  if (rows.length < 2) return { row: rows[0], why };
  const picked = known.find(({ zone }) => zone === lastZone());
  const zone = zones.find(({ id }) => id === picked?.zone);
  if (!picked || !zone) return { why: `The zones differ. ${why}` };
  return { row: rowOf(picked), why: `It is for the ${zone.name}, the zone that you last picked. ${why}` };
}
