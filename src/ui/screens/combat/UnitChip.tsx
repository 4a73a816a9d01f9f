import type { JSX } from 'solid-js';
import { unitRules } from '../../../data/charts.table.ts';
import type { Part } from '../../../ocs/combat/battle.ts';
import { partText, strengthText, unitName, unitStateText } from '../../../ocs/combat/unit-words.ts';
import { modeOf, stepsLeft, type Unit } from '../../../ocs/combat/units.ts';

const marksOf = (unit: Unit): string[] =>
  [
    unit.steps > 1 && `${unit.lost > 0 ? `${stepsLeft(unit)}/` : ''}${unit.steps} st`,
    unit.class !== 'armor' && unit.antiTank === 'heavy' && 'AT',
    unit.mode !== unitRules.modes[0]?.id && modeOf(unitRules, unit).name,
    unit.outOfSupply && 'OoS',
    unit.stocks !== 'full' && unit.stocks,
    unit.lead && 'AR unit',
  ].filter((mark) => mark !== false);

/** A counter in its class's colour, with its markers, and what it comes to where that differs. */
export function UnitChip(props: { verb: string; unit: Unit; part?: Part; onClick: () => void }): JSX.Element {
  const worth = (): string[] => {
    const part = props.part;
    return !part || (!part.bar && part.strength.equals(props.unit.strength))
      ? []
      : [part.bar ? 'out' : `= ${strengthText(part.strength)}`];
  };
  const name = (): string =>
    [`${props.verb} ${unitName(props.unit)}`, unitStateText(props.unit), props.part && partText(props.part)]
      .filter(Boolean)
      .join(', ');
  return (
    <button
      type="button"
      class={`desk-unit ${props.unit.class}`}
      classList={{ barred: Boolean(props.part?.bar) }}
      aria-label={name()}
      onClick={() => props.onClick()}
    >
      <b>
        {props.unit.strength}-{props.unit.ar}
      </b>
      <small>{[...marksOf(props.unit), ...worth()].join(' ')}</small>
    </button>
  );
}
