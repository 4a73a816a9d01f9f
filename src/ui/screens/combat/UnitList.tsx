import { Index, Show, type JSX } from 'solid-js';
import type { Part } from '../../../ocs/combat/battle.ts';
import { partText, strengthText, unitName, unitStateText } from '../../../ocs/combat/unit-words.ts';
import type { Unit } from '../../../ocs/combat/units.ts';
import { Icon } from '../../parts/Icon.tsx';

/** A stack's units, each with its multipliers and what it comes to. A tap opens the unit. */
export function UnitList(props: {
  units: readonly Unit[];
  parts: readonly Part[] | undefined;
  /** The unit that gives its side's action rating. */
  lead: Unit | undefined;
  addLabel: string;
  onOpen: (index: number) => void;
  onAdd: () => void;
}): JSX.Element {
  return (
    <ul class="list">
      <Index each={props.units}>
        {(unit, i) => (
          <li>
            <button type="button" class="list-button" onClick={() => props.onOpen(i)}>
              <span>
                <strong>{unitName(unit())}</strong> <small>{unitStateText(unit())}</small>{' '}
                <Show when={unit() === props.lead}>
                  <span class="badge">AR unit</span>
                </Show>
                <Show when={props.parts?.[i]}>
                  {(part) => (
                    <small class="combat-factors" classList={{ 'error-text': Boolean(part().bar) }}>
                      {partText(part())}
                    </small>
                  )}
                </Show>
              </span>
              <Show when={props.parts?.[i]}>
                {(part) => <b class="combat-strength">{part().bar ? '–' : strengthText(part().strength)}</b>}
              </Show>
            </button>
          </li>
        )}
      </Index>
      <li>
        <button type="button" class="list-button quiet" onClick={() => props.onAdd()}>
          <Icon name="plus" />
          <span>{props.addLabel}</span>
        </button>
      </li>
    </ul>
  );
}
