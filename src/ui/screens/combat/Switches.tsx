// The one-tap settings of a combat or barrage.
import type { JSX } from 'solid-js';
import type { Named } from '../../../kernel/names.ts';
import { useCharts } from '../../game/charts.ts';
import { optionsOf, Segmented } from '../../parts/Choice.tsx';
import type { Query } from '../../parts/query.ts';
import { readAttack } from './battle-query.ts';

export function Switch(props: { query: Query; id: string; label: string }): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={props.query.flag(props.id)}
      onClick={() => props.query.set({ [props.id]: Number(!props.query.flag(props.id)) })}
    >
      {props.label}
    </button>
  );
}

/** Each tap is one level more, and after the highest comes none. */
export function Hedgehog(props: { query: Query }): JSX.Element {
  const { combatTable } = useCharts();
  const level = (): number => readAttack(props.query).hedgehog;
  return (
    <button
      type="button"
      aria-pressed={level() > 0}
      onClick={() => props.query.set({ hedgehog: level() < combatTable.maxHedgehog && level() + 1 })}
    >
      Hedgehog {level()}
    </button>
  );
}

export function LineChoice(props: {
  query: Query;
  lines: readonly Named[];
  value: string | undefined;
}): JSX.Element {
  return (
    <div class="desk-lines">
      <Segmented
        label="Terrain line"
        hideLabel
        options={optionsOf(props.lines)}
        value={props.value}
        onChange={(line) => props.query.set({ line })}
      />
    </div>
  );
}
