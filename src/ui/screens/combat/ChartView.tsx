import { createMemo, For, type JSX, type ParentProps } from 'solid-js';
import { readAnswers } from '../../../ocs/charts/fields.ts';
import type { Chart } from '../../../ocs/charts/sheet.ts';
import { attempt } from '../../parts/attempt.ts';
import { Desk } from './Desk.tsx';
import type { Entry, Values } from './entry.ts';
import { fieldInput } from './field-input.tsx';

/** A chart whose questions are data, and so is its sheet. */
export function ChartView(
  props: ParentProps<{ chart: Chart; entry: Entry; next?: (rolled: Values) => Values }>,
): JSX.Element {
  const answers = createMemo(() => readAnswers(props.chart.fields, props.entry.get));
  const sheet = createMemo(() => attempt(() => props.chart.sheet(answers())));
  return (
    <Desk
      entry={props.entry}
      chart={props.chart.id}
      sheet={sheet().value}
      waiting={sheet().error}
      inputs={answers().values}
      next={props.next}
    >
      {props.children}
      <div class="card">
        <div class="combat-fields">
          <For each={answers().asked}>{(field) => fieldInput(field, answers, props.entry)}</For>
        </div>
        <small>
          Rule {props.chart.rule}. {props.chart.use}
        </small>
      </div>
    </Desk>
  );
}
