import { For, Index, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { overruleWeather, weatherOf, zoneGroups } from '../../../../campaign/weather.ts';
import { zonesText } from '../../../../campaign/words.ts';
import { rules } from '../../../../data/rules.ts';
import { unique } from '../../../../kernel/lists.ts';
import { groundNamed, weatherRow } from '../../../../ocs/weather/weather.ts';
import { conditionsText, weatherGrid, type Conditions } from '../../../../ocs/weather/words.ts';
import { Readings } from '../../../game/Readings.tsx';
import { optionsOf, Segmented, Select } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { Overrule } from './Overrule.tsx';

const table = rules.game.weather;
const grid = weatherGrid(table);

export default function WeatherDialog(props: { onClose: () => void }): JSX.Element {
  const { record, turn, draftKey } = useSheet();
  const row = weatherRow(table, turn());
  const groups = zoneGroups(rules.game, record()).map((zones) => ({
    zones,
    event: weatherOf(record(), zones[0] ?? ''),
  }));
  const likeliest = { ground: row.grounds[0]?.id ?? '', flight: row.flights.at(-1)?.id ?? '' };
  // Of two zones, one without weather is left to its dice until the player sets it.
  const isOptional = (i: number): boolean => groups.length > 1 && !groups[i]?.event;
  const [wanted, setWanted, clear] = createDraft(
    // What was set for a zone without weather does not outlive its roll.
    draftKey(
      `weather.${groups.map(({ zones, event }) => [...zones, event?.ground, event?.flight].join()).join()}`,
    ),
    v.array(v.object({ zones: v.array(v.string()), ground: v.string(), flight: v.string() })),
    untrack(() =>
      groups.map(({ zones, event }, i) => ({
        zones,
        ground: isOptional(i) ? '' : (event ?? likeliest).ground,
        flight: (event ?? likeliest).flight,
      })),
    ),
  );
  const want = (at: number, change: Partial<Conditions>): unknown =>
    setWanted(
      wanted().map((one, i) =>
        i === at ? { ...one, ground: one.ground || likeliest.ground, ...change } : one,
      ),
    );
  const at = table.rows.indexOf(row);
  // This turn's row alone, without the grounds that it cannot give, so that the flight columns fit a phone.
  const cells = grid.rows[at]?.cells ?? [];
  const near = {
    ...grid,
    notes: [],
    columns: grid.columns.filter((_, i) => cells[i] !== '-'),
    rows: [{ label: row.label, cells: cells.filter((cell) => cell !== '-') }],
  };
  const rolled = groups.flatMap(({ zones, event }) => (event ? [{ zones, event }] : []));
  return (
    <Dialog title="Weather" onClose={props.onClose}>
      <For each={rolled} fallback={<GridTable grid={near} lit={{ row: row.label }} />}>
        {({ zones, event }) => (
          <>
            <Working
              lines={[
                { label: zonesText(rules, zones), value: conditionsText(table, event) },
                ...(event.how === 'overruled'
                  ? []
                  : [
                      {
                        label: 'Ground and flight dice',
                        value: `${event.groundRoll?.total ?? 'Auto'} and ${event.flightRoll?.total ?? ''}`,
                      },
                    ]),
              ]}
            />
            <Show when={event.how !== 'overruled'}>
              <GridTable
                grid={{ ...near, title: `Weather, ${zonesText(rules, zones)}` }}
                lit={{ row: row.label, column: groundNamed(table, event.ground).name }}
              />
            </Show>
          </>
        )}
      </For>
      <For each={grid.notes}>{(note) => <small>{note}</small>}</For>
      <div class="row spread">
        <a href="#/tables/weather">The whole table</a>
        <Readings
          numbers={unique([
            1,
            2,
            ...rolled.flatMap(({ event }) => groundNamed(table, event.ground).readings),
          ])}
        />
      </div>
      <Overrule
        command={overruleWeather(
          turn(),
          wanted().filter(({ ground }) => ground),
        )}
        clear={clear}
        onClose={props.onClose}
      >
        <Index each={wanted()}>
          {(one, i) => (
            <div class="fields">
              <Select
                label={`${zonesText(rules, one().zones)} ground`}
                options={[
                  ...(isOptional(i) ? [{ value: '', label: 'Leave to the dice' }] : []),
                  ...optionsOf(table.grounds),
                ]}
                value={one().ground}
                onChange={(ground) => want(i, { ground })}
              />
              <Segmented
                label={`${zonesText(rules, one().zones)} flight`}
                options={optionsOf(table.flights)}
                value={one().ground && one().flight}
                onChange={(flight) => want(i, { flight })}
              />
            </div>
          )}
        </Index>
      </Overrule>
    </Dialog>
  );
}
