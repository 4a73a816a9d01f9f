import type { JSX } from 'solid-js';
import { sum } from '../../../kernel/lists.ts';
import type { Answers, Field } from '../../../ocs/charts/fields.ts';
import { optionsOf, Segmented, Select, Toggle } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';
import type { Query } from '../../parts/query.ts';

/** The most letters that fit side by side in a row of buttons on a phone. */
const ROW_OF_BUTTONS = 36;

/** The control for one of a chart's questions. */
export function fieldInput(field: Field, answers: () => Answers, query: Query): JSX.Element {
  const set = (value: string | number | boolean): void => query.set({ [field.id]: value });
  if (field.kind === 'toggle') {
    return (
      <div class="combat-wide combat-toggle">
        <Toggle label={field.name} hint={field.hint} checked={answers().flag(field.id)} onChange={set} />
      </div>
    );
  }
  if (field.kind === 'number') {
    return (
      <div class="field">
        <Stepper {...field} label={field.name} value={answers().number(field.id)} onChange={set} />
        <small>{field.hint}</small>
      </div>
    );
  }
  const Choice = sum(field.options.map(({ name }) => name.length)) > ROW_OF_BUTTONS ? Select : Segmented;
  return (
    <div class="field combat-wide">
      <Choice
        label={field.name}
        options={optionsOf(field.options)}
        value={answers().choice(field.id)}
        onChange={set}
      />
      <small>{field.hint}</small>
    </div>
  );
}
