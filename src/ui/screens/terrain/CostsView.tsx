import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { byId } from '../../../kernel/lists.ts';
import { headingOn } from '../../../ocs/terrain/movement.ts';
import { movementNotes } from '../../../ocs/terrain/notes.ts';
import { MOBILITY_NAMES, TERRAIN_KINDS, type Surface } from '../../../ocs/terrain/terrain.ts';
import { columnCost, costColumns, linesToday } from '../../../ocs/terrain/today.ts';
import { KIND_NAMES } from '../../../ocs/terrain/words.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { Key } from './Key.tsx';
import { TerrainRow } from './TerrainRow.tsx';

/** Today's cost of every terrain. */
export function CostsView(props: { ground: Surface }): JSX.Element {
  const tables = useTerrain();
  // A slowing touches a few cells, so it is shown in them and gets no columns of its own.
  const usual = createMemo((): Surface => ({ ...props.ground, flight: undefined }));
  const columns = createMemo(() => costColumns(tables, usual()));
  const slowed = byId(tables.movement.sides, tables.movement.slowing?.side);
  return (
    <div class="columns">
      <table class="terrain-table terrain-costs">
        <caption class="sr-only">Movement costs in {props.ground.name}</caption>
        <thead>
          <tr>
            <th scope="col">{props.ground.name}</th>
            <Index each={columns()}>
              {(column) => (
                <th scope="col">
                  <small>{column().side?.name}</small> {MOBILITY_NAMES[column().mobility]}
                </th>
              )}
            </Index>
          </tr>
        </thead>
        <For each={TERRAIN_KINDS}>
          {(kind) => (
            <tbody aria-label={KIND_NAMES[kind]}>
              <Index each={linesToday(tables, 'movement', kind, props.ground)}>
                {(line) => (
                  <TerrainRow line={line()}>
                    <Show
                      when={line().listed}
                      fallback={
                        <td class="terrain-aside" colSpan={columns().length}>
                          as its other terrain
                        </td>
                      }
                    >
                      <Index each={columns()}>
                        {(column) => {
                          const cost = createMemo(
                            () => columnCost(tables, line().terrain, usual(), column()).value,
                          );
                          const dearer = (): string | undefined => {
                            const { value, steps } = columnCost(tables, line().terrain, props.ground, {
                              side: slowed,
                              ...column(),
                            });
                            return steps.some(({ rule }) => rule === 'slowed') ? value.printed : undefined;
                          };
                          return (
                            <td class={`terrain-${cost().kind}`}>
                              {cost().printed}
                              <Show when={dearer()}>
                                {(printed) => (
                                  <small>
                                    {' '}
                                    {slowed?.name} {printed()}
                                  </small>
                                )}
                              </Show>
                            </td>
                          );
                        }}
                      </Index>
                    </Show>
                  </TerrainRow>
                )}
              </Index>
            </tbody>
          )}
        </For>
      </table>
      <Key
        notes={movementNotes(tables, tables.features, [props.ground], columns())}
        table="terrain-movement"
        column={headingOn(tables.movement, props.ground)}
      />
    </div>
  );
}
