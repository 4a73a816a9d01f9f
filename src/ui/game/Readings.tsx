import { For, Show, type JSX } from 'solid-js';

/** Links to the readings of the booklet that a result leaned on. */
export function Readings(props: { numbers: readonly number[] }): JSX.Element {
  return (
    <Show when={props.numbers.length > 0}>
      <small class="readings no-print">
        {props.numbers.length === 1 ? 'Reading ' : 'Readings '}
        <For each={props.numbers}>{(number) => <a href={`#/tables/readings?n=${number}`}>{number}</a>}</For>
      </small>
    </Show>
  );
}
