import { createSignal, untrack, type JSX } from 'solid-js';
import { recordLosses } from '../../../campaign/forces/losses.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { createDraft } from '../../parts/draft.ts';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import type { LiveForces } from './live-forces.ts';
import { createPicker, DAMAGE } from './drafts.ts';
import { DamageFields } from './DamageFields.tsx';
import { addText, UnitPicker } from './UnitPicker.tsx';

export function AddLossDialog(props: { forces: LiveForces; onClose: () => void }): JSX.Element {
  const [units, setUnits] = createSignal<readonly Unit[]>([]);
  const key = untrack(() => props.forces.draftKey('loss'));
  const picker = untrack(() => createPicker(props.forces, 'loss'));
  const [damage, setDamage, clearDamage] = createDraft(`${key}.damage`, DAMAGE, {});
  const finish = (): void => {
    props.onClose();
    picker.clear();
    clearDamage();
  };
  const add = (): void => props.forces.act(recordLosses(props.forces.ledger(), units(), damage()), finish);
  return (
    <Dialog title="Add a loss" onClose={props.onClose}>
      <UnitPicker ledger={props.forces.ledger()} picker={picker} onChange={setUnits} />
      <DamageFields tables={props.forces.tables} units={units()} value={damage()} onChange={setDamage} />
      <div class="action-bar">
        <button type="button" onClick={finish}>
          Cancel
        </button>
        <SubmitButton class="primary" disabled={units().length === 0} onClick={add}>
          {addText(units())}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
