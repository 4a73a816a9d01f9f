import { Index, type JSX, type ParentProps } from 'solid-js';
import type { FeatureOption } from '../../../ocs/combat/battle.ts';
import { strengthText } from '../../../ocs/combat/unit-words.ts';
import type { Unit } from '../../../ocs/combat/units.ts';
import { UnitChip } from './UnitChip.tsx';

/** The counters of one hex, with its terrain as children. The pad adds to the row that is `active`. */
export function StackRow(
  props: ParentProps<{
    name: string;
    units: readonly Unit[];
    weighed: FeatureOption | undefined;
    active: boolean;
    warnings?: readonly string[];
    onActivate: () => void;
    onOpen: (index: number) => void;
  }>,
): JSX.Element {
  return (
    <div class="desk-hex" classList={{ active: props.active }} role="group" aria-label={props.name}>
      <button
        type="button"
        class="desk-hex-name"
        aria-label={`Add to ${props.name}`}
        aria-pressed={props.active}
        onClick={() => props.onActivate()}
      >
        <small>{props.name}</small>
        <b>{props.weighed ? strengthText(props.weighed.total) : '0'}</b>
      </button>
      <div class="desk-units">
        <Index each={props.units}>
          {(unit, i) => (
            <UnitChip
              verb="Change"
              unit={unit()}
              part={props.weighed?.parts[i]}
              onClick={() => props.onOpen(i)}
            />
          )}
        </Index>
      </div>
      {props.children}
      <Index each={props.warnings}>{(warning) => <p class="desk-warning">{warning()}</p>}</Index>
    </div>
  );
}
