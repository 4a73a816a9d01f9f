import { Show, type JSX } from 'solid-js';
import { unitRules } from '../../../data/charts.table.ts';
import { range } from '../../../kernel/lists.ts';
import type { Part } from '../../../ocs/combat/battle.ts';
import type { Role } from '../../../ocs/combat/combat.ts';
import { UNIT_LIMITS, UNIT_SIZES, usualAntiTank } from '../../../ocs/combat/unit-notation.ts';
import { ANTI_TANK_NAMES, partText, STOCKS_NAMES } from '../../../ocs/combat/unit-words.ts';
import { STOCKS, type Unit } from '../../../ocs/combat/units.ts';
import { UNIT_CLASSES } from '../../../ocs/terrain/terrain.ts';
import { CLASS_NAMES } from '../../../ocs/terrain/words.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { optionsOf, Segmented, Select, Toggle, type Option } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';

const CLASS_HINTS = {
  armor: 'A yellow symbol. Its anti-tank level is Heavy.',
  mech: 'A red symbol. Heavy with a tank symbol, and otherwise Light.',
  other: 'Any other colour. Heavy with an anti-tank or anti-aircraft symbol.',
};

const named = <T extends string>(ids: readonly T[], names: Readonly<Record<T, string>>): Option<T>[] =>
  ids.map((value) => ({ value, label: names[value] }));

/** Edits one unit. Each change takes effect at once. */
export function UnitDialog(props: {
  side: Role;
  unit: Unit;
  part: Part | undefined;
  onChange: (unit: Unit) => void;
  onCopy: () => void;
  onRemove: () => void;
  onClose: () => void;
}): JSX.Element {
  const { notes } = useTerrain().combat;
  const set = (change: Partial<Unit>): void => props.onChange({ ...props.unit, ...change });
  const levels = (): readonly Unit['antiTank'][] => unitRules.antiTank.levels[props.unit.class];
  const leave = (action: () => void): void => {
    const onClose = props.onClose;
    action();
    onClose();
  };
  return (
    <Dialog title={`${props.side === 'attacker' ? 'Attacking' : 'Defending'} unit`} onClose={props.onClose}>
      <Show when={props.part}>{(part) => <p>{partText(part())}</p>}</Show>
      <div class="combat-fields">
        <Stepper
          label="Strength"
          value={props.unit.strength}
          min={0}
          max={UNIT_LIMITS.strength}
          onChange={(strength) => set({ strength })}
        />
        <Select
          label="Mode"
          options={optionsOf(unitRules.modes)}
          value={props.unit.mode}
          onChange={(mode) => set({ mode })}
        />
        <div class="combat-wide field">
          <Segmented
            label="Printed action rating"
            options={range(0, UNIT_LIMITS.ar).map((value) => ({ value, label: String(value) }))}
            value={props.unit.ar}
            onChange={(ar) => set({ ar })}
          />
          <small>
            Use the side that is face up. {unitRules.hints[props.side]}{' '}
            {props.side === 'defender' && notes.defenders}
          </small>
        </div>
        <div class="combat-wide field">
          <div class="combat-class">
            <Segmented
              label="Class"
              options={named(UNIT_CLASSES, CLASS_NAMES)}
              value={props.unit.class}
              onChange={(next) => set({ class: next, antiTank: usualAntiTank(unitRules, next) })}
            />
            <Segmented
              label="Anti-tank"
              options={named(levels(), ANTI_TANK_NAMES)}
              value={props.unit.antiTank}
              onChange={(antiTank) => set({ antiTank })}
            />
          </div>
          <small>{CLASS_HINTS[props.unit.class]}</small>
        </div>
        <Stepper
          label="Printed steps"
          value={props.unit.steps}
          min={1}
          max={UNIT_LIMITS.steps}
          onChange={(steps) => set({ steps, lost: Math.min(props.unit.lost, steps - 1) })}
        />
        <Show
          when={props.unit.steps === 1 && props.side === 'defender'}
          fallback={
            <Stepper
              label="Steps lost"
              value={props.unit.lost}
              min={0}
              max={props.unit.steps - 1}
              onChange={(lost) => set({ lost })}
            />
          }
        >
          <Segmented
            label="Size in RE"
            options={UNIT_SIZES.map((value, i) => ({ value, label: '¼½1'.charAt(i) }))}
            value={props.unit.re}
            onChange={(re) => set({ re })}
          />
        </Show>
        <Select
          label="Internal stocks"
          options={named(STOCKS, STOCKS_NAMES)}
          value={props.unit.stocks}
          onChange={(stocks) => set({ stocks })}
        />
        <div class="combat-beside">
          <Toggle
            label="Out of Supply"
            checked={props.unit.outOfSupply}
            onChange={(outOfSupply) => set({ outOfSupply })}
          />
        </div>
        <div class="combat-wide combat-toggle">
          <Toggle
            label="Name it the AR unit"
            hint="It takes the first loss. If none is named, the best is used."
            checked={props.unit.lead}
            onChange={(lead) => set({ lead })}
          />
        </div>
      </div>
      <div class="row combat-actions">
        <button type="button" class="danger" onClick={() => leave(props.onRemove)}>
          Remove
        </button>
        <SubmitButton onClick={() => leave(props.onCopy)}>Add a copy</SubmitButton>
        <SubmitButton class="primary" onClick={() => props.onClose()}>
          Done
        </SubmitButton>
      </div>
    </Dialog>
  );
}
