import { Index, Show, type JSX } from 'solid-js';
import { FACES, rollText, type Roll } from '../../kernel/dice.ts';

// Each pip is a round-capped line of no length.
const CENTRE = 'M12 12h0';
const TWO = 'M7 17h0M17 7h0';
const FOUR = `${TWO}M7 7h0M17 17h0`;
const PIPS = [CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, `${FOUR}M7 12h0M17 12h0`];

/** Whether a die with these faces, or a plain D6 if none are given, is drawn with pips. */
export const hasPips = (die = FACES): boolean =>
  die.length === FACES.length && die.every((face) => FACES.includes(face));

export function Die(props: { face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="4.5" />
      <path d={PIPS[props.face - 1]} />
    </svg>
  );
}

/** A throw, drawn as dice. Typed dice have a broken outline and a caption. */
export function Dice(props: { roll: Roll; die?: readonly number[] }): JSX.Element {
  return (
    <span
      class="dice"
      classList={{ typed: props.roll.typed }}
      role="img"
      aria-label={`Roll ${rollText(props.roll)}`}
    >
      <Index
        each={
          hasPips(props.die) && props.roll.faces.every((face) => FACES.includes(face)) ? props.roll.faces : []
        }
        fallback={<span class="die total">{props.roll.total}</span>}
      >
        {(face) => <Die face={face()} />}
      </Index>
      <Show when={props.roll.typed}>
        <small>typed</small>
      </Show>
    </span>
  );
}
