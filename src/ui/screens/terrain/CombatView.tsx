import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { combatEffects, ROAD_IF_PROHIBITED, type ClassEffect } from '../../../ocs/terrain/combat-effects.ts';
import { combatNotes } from '../../../ocs/terrain/notes.ts';
import { UNIT_CLASSES } from '../../../ocs/terrain/terrain.ts';
import { linesToday, type TodayLine } from '../../../ocs/terrain/today.ts';
import { CLASS_NAMES, KIND_NAMES, lineText, multiplierText } from '../../../ocs/terrain/words.ts';
import type { Ground } from '../../../ocs/weather/weather.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { Key } from './Key.tsx';
import { TerrainRow } from './TerrainRow.tsx';

function Multiplier(props: { effect: ClassEffect; of: 'attack' | 'defence' }): JSX.Element {
  const value = (): ClassEffect['attack'] => props.effect[props.of];
  const road = (): string =>
    props.effect.printed.includes(ROAD_IF_PROHIBITED)
      ? 'road if P'
      : props.effect.roadOnly
        ? 'road only'
        : '';
  return (
    <td classList={{ 'terrain-prohibited': !value(), 'terrain-aside': value()?.equals(1) }}>
      {multiplierText(props.effect, props.of)} <small>{props.of === 'attack' && road()}</small>
    </td>
  );
}

function EffectsRow(props: { line: TodayLine; ground: Ground }): JSX.Element {
  const tables = useTerrain();
  const effects = createMemo(() => combatEffects(tables, props.line.terrain, props.ground).value);
  const isHex = (): boolean => props.line.terrain.kind === 'hex';
  return (
    <TerrainRow line={props.line} under={isHex() ? lineText(props.line.terrain, effects()) : ''}>
      <For each={UNIT_CLASSES}>{(of) => <Multiplier effect={effects()[of]} of="attack" />}</For>
      <Show
        when={isHex()}
        fallback={
          <td class="terrain-aside" colSpan={UNIT_CLASSES.length}>
            uses the hex
          </td>
        }
      >
        <For each={UNIT_CLASSES}>{(of) => <Multiplier effect={effects()[of]} of="defence" />}</For>
      </Show>
    </TerrainRow>
  );
}

/** Today's line and multipliers for every terrain, with the brackets worked out. */
export function CombatView(props: { ground: Ground }): JSX.Element {
  const tables = useTerrain();
  return (
    <div class="columns">
      <table class="terrain-table terrain-effects">
        <caption class="sr-only">Combat effects in {props.ground.name}</caption>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {props.ground.name} <small>Terrain and line</small>
            </th>
            <For each={['Attacker', 'Defender']}>
              {(role) => (
                <th scope="col" colSpan={UNIT_CLASSES.length}>
                  {role}
                </th>
              )}
            </For>
          </tr>
          <tr>
            <Index each={[...UNIT_CLASSES, ...UNIT_CLASSES]}>
              {(of) => <th scope="col">{CLASS_NAMES[of()]}</th>}
            </Index>
          </tr>
        </thead>
        <For each={['hex', 'hexside'] as const}>
          {(kind) => (
            <tbody aria-label={KIND_NAMES[kind]}>
              <Index each={linesToday(tables, 'combat', kind, props.ground)}>
                {(line) => <EffectsRow line={line()} ground={props.ground} />}
              </Index>
            </tbody>
          )}
        </For>
      </table>
      <Key notes={combatNotes(tables, tables.features, [props.ground])} table="terrain-combat" />
    </div>
  );
}
