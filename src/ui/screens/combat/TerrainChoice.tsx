import type { JSX } from 'solid-js';
import { terrainToday, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { STATE_NAMES } from '../../../ocs/terrain/words.ts';
import type { Ground } from '../../../ocs/weather/weather.ts';
import { Select } from '../../parts/Choice.tsx';

/** One of some features, named as they are today: `Swamp, frozen`. `none` names the choice of none, if there is one. */
export function TerrainChoice(props: {
  label: string;
  hideLabel?: boolean;
  none?: string;
  among: readonly Terrain[];
  ground: Ground;
  value: Terrain | null;
  onChange: (terrain: Terrain | null) => void;
}): JSX.Element {
  const options = (): { value: Terrain | null; label: string }[] => [
    ...(props.none ? [{ value: null, label: props.none }] : []),
    ...props.among.map((value) => ({
      value,
      label: [value.short, STATE_NAMES[terrainToday(value, props.ground).state]].filter(Boolean).join(', '),
    })),
  ];
  return (
    <Select
      label={props.label}
      hideLabel={props.hideLabel}
      options={options()}
      value={props.value}
      onChange={props.onChange}
    />
  );
}
