import { Index, type JSX } from 'solid-js';
import { percent } from '../../kernel/text.ts';
import './working.css';

/** A result's working: what mattered on the left, and what it came to on the right. */
export function Working(props: { lines: readonly { label: string; value: string | number }[] }): JSX.Element {
  return (
    <dl class="working">
      <Index each={props.lines}>
        {(line) => (
          <div>
            <dt>{line().label}</dt>
            <dd>{line().value}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}

/** Chances as figures, each over its bar. */
export function Chances(props: {
  chances: readonly { label: string; probability: number }[];
  class?: string;
}): JSX.Element {
  return (
    <dl class={props.class ?? 'working chances'}>
      <Index each={props.chances}>
        {(chance) => (
          <div style={{ '--share': `${chance().probability * 100}%` }}>
            <dt>{chance().label}</dt>
            <dd>{percent(chance().probability)}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
