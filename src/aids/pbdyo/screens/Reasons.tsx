import { Index, type JSX } from 'solid-js';
import type { Explained } from '../../../kernel/explain.ts';
import { Working } from '../../../ui/parts/Working.tsx';
import { tables } from '../pbdyo.table.ts';
import { stepLine, type StepRule } from '../words/working.ts';

/** A result's working, its total if that is given, and the readings that it leaned on. */
export function Reasons(props: {
  of: Explained<unknown, StepRule>;
  total?: { label: string; value: string | number };
}): JSX.Element {
  return (
    <div class="stack tight">
      <Working lines={[...props.of.steps.map(stepLine), ...(props.total ? [props.total] : [])]} />
      <Index each={props.of.readings}>
        {(number) => <small>Our reading: {tables.rules.readings[number()]}</small>}
      </Index>
    </div>
  );
}
