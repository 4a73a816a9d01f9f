import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Step } from '../../../kernel/explain.ts';
import { unique } from '../../../kernel/lists.ts';
import { combatEffects } from '../../../ocs/terrain/combat-effects.ts';
import type { MoveRule } from '../../../ocs/terrain/movement.ts';
import { terrainNamed } from '../../../ocs/terrain/names.ts';
import { combatNotes, movementNotes } from '../../../ocs/terrain/notes.ts';
import { UNIT_CLASSES, type Surface, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { columnCost, costColumns } from '../../../ocs/terrain/today.ts';
import {
  CLASS_NAMES,
  columnText,
  costText,
  effectText,
  lineText,
  stepText,
} from '../../../ocs/terrain/words.ts';
import { Readings } from '../../game/Readings.tsx';
import { useTerrain } from '../../game/use-terrain.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Disclosure, Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Working } from '../../parts/Working.tsx';
import { Notes } from './Key.tsx';
import { PrintedRows } from './PrintedRows.tsx';

/** That Swamp reads the Swamp row goes without saying. */
const reasonsText = (steps: readonly Step<MoveRule>[]): string =>
  unique(steps.filter(({ rule, subject, value }) => rule !== 'row' || subject !== value).map(stepText)).join(
    ' ',
  );

function Explanation(props: { terrain: Terrain; ground: Surface }): JSX.Element {
  const tables = useTerrain();
  const columns = createMemo(() => costColumns(tables, props.ground));
  const costs = createMemo(() =>
    columns().map((column) => ({ column, ...columnCost(tables, props.terrain, props.ground, column) })),
  );
  const combat = createMemo(() => combatEffects(tables, props.terrain, props.ground));
  return (
    <>
      <h3 class="label">Movement</h3>
      <Working
        lines={costs().map(({ column, value }) => ({
          label: columnText(column),
          value: costText(props.terrain, value),
        }))}
      />
      <small>{reasonsText(costs().flatMap(({ steps }) => steps))}</small>
      <Notes notes={movementNotes(tables, [props.terrain], [props.ground], columns())} />
      <Readings numbers={unique(costs().flatMap(({ readings }) => readings))} />
      <h3 class="label">Combat</h3>
      <Working lines={[{ label: 'Line', value: lineText(props.terrain, combat().value) }]} />
      <For each={UNIT_CLASSES}>
        {(of) => (
          <p>
            <b>{CLASS_NAMES[of]}</b> {effectText(tables, props.terrain, combat().value[of])}.{' '}
            <Show when={combat().cell}>
              <small>Printed&nbsp;{combat().value[of].printed}</small>
            </Show>
          </p>
        )}
      </For>
      <small>{reasonsText(combat().steps)}</small>
      <Notes notes={combatNotes(tables, [props.terrain], [props.ground])} />
      <Readings numbers={combat().readings} />
      <Disclosure summary="Its rows in the tables">
        <PrintedRows movement={costs().map(({ cell }) => cell)} combat={[combat().cell]} />
      </Disclosure>
    </>
  );
}

/** All about one terrain, with the reasons. `name` is as the URL has it. */
export function TerrainDialog(props: { name: string; ground: Surface }): JSX.Element {
  const tables = useTerrain();
  const query = useQuery();
  const terrain = createMemo(() => attempt(() => terrainNamed(tables, props.name, props.ground)));
  return (
    <Dialog
      title={`${terrain().value?.name ?? 'Terrain'} in ${props.ground.name}`}
      onClose={() => query.set({ terrain: undefined })}
    >
      <Select
        label="Terrain"
        hideLabel
        options={[
          ...(terrain().error ? [{ value: '', label: 'Pick a terrain' }] : []),
          ...optionsOf(tables.features),
        ]}
        value={terrain().value?.id ?? ''}
        onChange={(id) => query.set({ terrain: id })}
      />
      <Show
        when={terrain().value}
        fallback={
          <Notice tone="error">
            <p class="user-text">{terrain().error}</p>
          </Notice>
        }
      >
        {(known) => <Explanation terrain={known()} ground={props.ground} />}
      </Show>
    </Dialog>
  );
}
