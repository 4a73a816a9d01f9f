import { For, Show, type JSX } from 'solid-js';
import { weatherOf } from '../../../../campaign/state.ts';
import { skyOf, zoneGroups } from '../../../../campaign/weather/weather.ts';
import { weatherTopic } from '../../../../campaign/words.ts';
import type { Grid } from '../../../../kernel/explain.ts';
import { unique } from '../../../../kernel/lists.ts';
import { capitalised, listText } from '../../../../kernel/text.ts';
import { weatherGrid } from '../../../../ocs/weather/grids.ts';
import { weatherRow, type RowRead } from '../../../../ocs/weather/roll.ts';
import { groundNamed, PARTS, type Weather } from '../../../../ocs/weather/weather.ts';
import { conditionsText } from '../../../../ocs/weather/words.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Readings } from '../../../game/Readings.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { WeatherEntry } from './WeatherEntry.tsx';

/** One row alone, without the states that it cannot give, so that it fits a phone. */
function nearGrid(weather: Weather, { table, row }: RowRead): Grid {
  const { title, corner, columns, rows } = weatherGrid(weather, table);
  const cells = rows[table.rows.indexOf(row)]?.cells ?? [];
  return {
    title,
    corner,
    origin: { table: table.id, byRow: true, drawn: cells.flatMap((cell, i) => (cell === '-' ? [] : i)) },
    columns: columns.filter((_, i) => cells[i] !== '-'),
    rows: [{ label: row.label, cells: cells.filter((cell) => cell !== '-') }],
  };
}

export default function WeatherDialog(props: { onClose: () => void }): JSX.Element {
  const game = useGame();
  const { weather } = game;
  const { campaign, record } = useSheet();
  const groups = zoneGroups(record()).map((zones) => {
    const event = weatherOf(record(), zones[0] ?? '');
    const sky = skyOf(campaign(), record(), zones[0] ?? '');
    const reads = PARTS.flatMap((part) => {
      const read = weatherRow(game, sky, part, event?.ground);
      const column = read?.table.columns.find((one) => one.part === part && one.id === event?.[part])?.name;
      return read ? { ...read, column } : [];
    });
    const thrown = PARTS.flatMap((part) => {
      const roll = event?.[`${part}Roll`];
      return roll ? { part, total: String(roll.total) } : [];
    });
    return { zones, event, thrown, reads: reads.filter(({ row }, i) => row !== reads[i - 1]?.row) };
  });
  const rolled = groups.flatMap(({ event, ...group }) => (event ? { ...group, event } : []));
  const reads = groups.flatMap((group) => group.reads);
  const tables = unique(reads.map(({ table }) => table));
  const notes = tables.flatMap((table) => weatherGrid(weather, table).notes ?? []);
  const unrolled = reads.filter(({ row }, i) => row !== reads[i - 1]?.row);
  const shown =
    rolled.length > 0
      ? rolled.flatMap((group) => (group.event.how === 'overruled' ? [] : group.reads))
      : unrolled;
  const Rows = (own: { reads: readonly (RowRead & { column?: string })[] }): JSX.Element => (
    <For each={own.reads}>
      {(read) => (
        <GridTable
          grid={nearGrid(weather, read)}
          lit={{ row: read.row.label, column: read.column }}
          unhinted={read !== shown.at(-1)}
        />
      )}
    </For>
  );
  return (
    <Dialog title="Weather" onClose={props.onClose}>
      <For each={rolled} fallback={<Rows reads={unrolled} />}>
        {({ zones, event, thrown, reads: own }) => (
          <>
            <Working
              lines={[
                { label: weatherTopic(game, zones), value: conditionsText(weather, event) },
                ...(thrown.length === 0
                  ? []
                  : [
                      {
                        label: capitalised(`${listText(thrown.map(({ part }) => part))} dice`),
                        value: listText(thrown.map(({ total }) => total)),
                      },
                    ]),
              ]}
            />
            <Show when={event.how !== 'overruled'}>
              <Rows reads={own} />
            </Show>
          </>
        )}
      </For>
      <Show when={notes.length > 0}>
        <Disclosure summary="The table's notes">
          <For each={notes}>{(note) => <small>{note}</small>}</For>
        </Disclosure>
      </Show>
      <div class="row spread">
        <a href={`#/tables/${tables[0]?.id ?? ''}`}>The whole table</a>
        <Readings
          numbers={unique([
            ...(weather.doubt?.readings ?? []),
            ...weather.readings,
            ...rolled.flatMap(({ event }) => groundNamed(weather, event.ground).readings),
          ])}
        />
      </div>
      <WeatherEntry onClose={props.onClose} />
    </Dialog>
  );
}
