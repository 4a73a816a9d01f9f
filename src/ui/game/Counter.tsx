import { Show, type JSX } from 'solid-js';
import { art } from '../../data/counter-art.table.ts';
import type { Counter, Unit } from '../../ocs/arrivals/counters.ts';
import { stateText } from '../../ocs/arrivals/words.ts';
import './counters.css';

type Drawn = Unit & Partial<Pick<Counter, 'deadPile' | 'role'>>;

const SIZE_MARKS: Readonly<Record<string, string>> = {
  Co: 'I',
  Bn: 'II',
  Rgt: 'III',
  Bde: 'X',
  Div: 'XX',
  Corps: 'XXX',
  Army: 'XXXX',
};

function coloursOf({ kind, branch, nation }: Unit): readonly string[] {
  return art.colours[kind] ?? art.colours[branch ?? ''] ?? art.colours[nation] ?? art.colours['other'] ?? [];
}

/** In letters, of which the widest count double. */
const widthOf = (text: string): number => Math.max(1, text.replace(/[mw]/gi, '..').length);

function Line(props: { text?: string }): JSX.Element {
  return <b style={{ '--letters': widthOf(props.text ?? '') }}>{props.text}</b>;
}

/** A unit drawn as its counter, with its type beneath. It is a picture: whatever holds it carries the name. */
export function CounterFace(props: { unit: Drawn; count?: number }): JSX.Element {
  const top = (): string | undefined => (props.unit.all ? 'all' : props.unit.designation);
  return (
    <span class="counter" aria-hidden="true">
      <span
        class="counter-face"
        classList={{ stacked: props.unit.all ?? (props.count ?? 1) > 1 }}
        style={{ '--face': coloursOf(props.unit)[0], '--face-ink': coloursOf(props.unit)[1] }}
      >
        <Line text={top()} />
        <i>{SIZE_MARKS[props.unit.size ?? ''] ?? props.unit.size}</i>
        {/* eslint-disable-next-line solid/no-innerhtml -- drawn by the build, from our own table */}
        <svg viewBox="21 46 158 108" innerHTML={art.symbols[props.unit.symbol] ?? art.symbols['unknown']} />
        <Line
          text={[(props.count ?? 1) > 1 && `${props.count ?? 1}×`, props.unit.values]
            .filter(Boolean)
            .join(' ')}
        />
      </span>
      <span class="counter-type">
        {props.unit.all && props.unit.formation
          ? 'all counters'
          : [props.unit.prefix, props.unit.type].filter(Boolean).join(' ')}
        <Show when={stateText(props.unit)}>{(state) => <em>{state()}</em>}</Show>
      </span>
    </span>
  );
}
