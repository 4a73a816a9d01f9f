// What the quick way and the full way of a combat both ask.
import type { JSX } from 'solid-js';
import { combatTable } from '../../../data/combat.table.ts';
import { Segmented, Toggle } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { useQuery, type Query } from '../../parts/query.ts';

const WAYS = [
  { value: undefined, label: 'Quick: two totals' },
  { value: 'stacks', label: 'Full: stacks' },
];

export const readAttack = (query: Query): { hedgehog: number; overrun: boolean } => ({
  hedgehog: Math.round(query.number('hedgehog', 0, 0, combatTable.maxHedgehog)),
  overrun: query.flag('overrun'),
});

export function WayChoice(): JSX.Element {
  const query = useQuery();
  return (
    <Segmented
      label="How to enter the combat"
      hideLabel
      options={WAYS}
      value={WAYS.find(({ value }) => value === query.get('way'))?.value}
      onChange={(way) => query.set({ way })}
    />
  );
}

export function AttackFields(): JSX.Element {
  const query = useQuery();
  return (
    <>
      <Stepper
        label="Hedgehog level"
        value={readAttack(query).hedgehog}
        min={0}
        max={combatTable.maxHedgehog}
        onChange={(hedgehog) => query.set({ hedgehog: hedgehog || undefined })}
      />
      <div class="combat-beside">
        <Toggle
          label="Overrun"
          checked={readAttack(query).overrun}
          onChange={(overrun) => query.set({ overrun })}
        />
      </div>
    </>
  );
}
