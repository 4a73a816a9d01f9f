import './throws.css';
import { Index, Show, type JSX } from 'solid-js';
import type { Roll } from '../../kernel/dice.ts';
import { advance, type Procedure, type Purpose, type Thrown } from '../../kernel/procedure.ts';
import { Dice } from './Dice.tsx';
import { RollOrType } from './DiceEntry.tsx';
import { DiceSequence, type Throw } from './DiceSequence.tsx';

const totalsOf = (rolls: readonly Roll[]): number[] => rolls.map(({ total }) => total);

/** The throws that a rule made, each with what it was for if `name` is given. */
export function ThrownDice<Name extends string>(props: {
  throws: readonly Thrown<Name>[];
  name?: (purpose: Purpose<Name>) => string;
}): JSX.Element {
  return (
    <div class="row thrown">
      <Index each={props.throws}>
        {(thrown) => (
          <span>
            <Show when={props.name?.(thrown())}>{(name) => <small class="user-text">{name()}</small>}</Show>
            <Dice roll={thrown().roll} die={thrown().die} />
          </span>
        )}
      </Index>
    </div>
  );
}

/** Gets the dice for a rule that asks for them in turn. `onRoll` is given the totals that the player typed. */
export function ProcedureButtons<Name extends string>(props: {
  /** What is rolled, such as `panic`. */
  label: string;
  procedure: Procedure<unknown, Name>;
  name: (purpose: Purpose<Name>) => string;
  onRoll: (typed: readonly number[]) => void;
}): JSX.Element {
  const next = (rolls: readonly Roll[]): Throw | undefined => {
    const state = advance(props.procedure, totalsOf(rolls));
    if (state.done) return undefined;
    return { label: props.name(state.value), count: state.value.count, faces: state.value.die };
  };
  return (
    <RollOrType label={props.label} onRoll={() => props.onRoll([])}>
      {(title, close) => (
        <DiceSequence
          title={title}
          next={next}
          onDone={(rolls) => props.onRoll(totalsOf(rolls))}
          onClose={close}
        />
      )}
    </RollOrType>
  );
}
