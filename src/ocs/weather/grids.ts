// The weather's tables, ready to draw.
import type { Grid } from '../../kernel/explain.ts';
import { capitalised, listText } from '../../kernel/text.ts';
import { diceText } from '../steps/grids.ts';
import { groundNamed, PARTS, zoneDoubt, type Weather, type WeatherTable } from './weather.ts';
import { groundEffects } from './words.ts';

export function weatherGrid(weather: Weather, table: WeatherTable): Grid {
  const { title, columns, rows, dice, notes } = table;
  const thrown = PARTS.flatMap((part) =>
    dice[part] ? `${diceText(dice[part])} for ${part === 'ground' ? 'the ground' : part}` : [],
  );
  const auto = rows.some((row) => PARTS.some((part) => row[part].length === 1));
  const doubt = table === weather.tables[0] ? zoneDoubt(weather, weather.doubt?.zone ?? '') : undefined;
  return {
    title,
    origin: { table: table.id, byRow: true },
    corner: rows[0]?.on === undefined ? 'Turns' : 'Ground',
    columns: columns.map(({ name }) => name),
    rows: rows.map((row) => ({
      label: row.label,
      cells: columns.map(({ id, part }) => row[part].find((cell) => cell.id === id)?.label ?? '-'),
    })),
    notes: [
      `${capitalised(listText(thrown))}.${auto ? ' A sure result needs no dice.' : ''}`,
      ...notes,
      ...(doubt ? [doubt.text] : []),
    ],
  };
}

export function effectsGrid(weather: Weather): Grid {
  const { grounds, flights, oneTime, streaks } = weather;
  const name = (id: string): string => groundNamed(weather, id).name;
  return {
    title: 'Weather effects',
    corner: 'Weather',
    columns: ['Effect'],
    rows: [
      ...grounds.map((ground) => ({
        label: ground.name,
        cells: [groundEffects(weather, ground).join(' ') || 'None.'],
      })),
      ...flights.map(({ text, effect = 'None.' }) => ({ label: text, cells: [effect] })),
      ...oneTime.map((rule) => ({
        label: rule.name,
        cells: [
          `Once, on the first ${listText(rule.grounds.map(name), 'or')} of ${rule.year} (${rule.rule}). ${rule.effect}`,
        ],
      })),
      ...streaks.map(({ name: label, ground, turns, effect, ice }) => ({
        label,
        cells: [
          `${turns} ${name(ground)} turns in a row: ${effect}${ice ? ` ${ice.turns} other turns in a row: ${ice.melts}` : ''}`,
        ],
      })),
    ],
  };
}
