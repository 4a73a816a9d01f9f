import { createMemo, For, type JSX } from 'solid-js';
import { readAnswers } from '../../../ocs/charts/fields.ts';
import type { Chart } from '../../../ocs/charts/sheet.ts';
import { attempt } from '../../parts/attempt.ts';
import { useQuery } from '../../parts/query.ts';
import { fieldInput } from './field-input.tsx';
import { SheetView } from './SheetView.tsx';

/** Every chart but combat: its questions are data, and so is its sheet. */
export function ChartView(props: { chart: Chart }): JSX.Element {
  const query = useQuery();
  const answers = createMemo(() => readAnswers(props.chart.fields, (id) => query.get(id)));
  const sheet = createMemo(() => attempt(() => props.chart.sheet(answers())));
  return (
    <SheetView chart={props.chart.id} sheet={sheet().value} waiting={sheet().error} inputs={answers().values}>
      <div class="card">
        <div class="combat-fields">
          <For each={answers().asked}>{(field) => fieldInput(field, answers, query)}</For>
        </div>
        <small>
          Rule {props.chart.rule}. {props.chart.use}
        </small>
      </div>
    </SheetView>
  );
}
