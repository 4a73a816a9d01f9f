import { For, type JSX } from 'solid-js';
import { Disclosure } from '../../../ui/parts/Page.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { stepLine } from '../rules/words.ts';
import { tables } from '../star.table.ts';

/** A result's working, and the readings that it leaned on, one tap away. */
export function Reasons(props: {
  summary: string;
  of: { steps: readonly Parameters<typeof stepLine>[0][]; readings: readonly number[] };
}): JSX.Element {
  return (
    <Disclosure summary={props.summary}>
      <Working lines={props.of.steps.map(stepLine)} />
      <For each={props.of.readings}>{(number) => <small>{tables.notes.readings[number]}</small>}</For>
    </Disclosure>
  );
}
