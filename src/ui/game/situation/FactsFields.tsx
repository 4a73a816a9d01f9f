import { For, Show, type JSX } from 'solid-js';
import { MAX_STANDING } from '../../../campaign/situation.ts';
import { toggled } from '../../../kernel/lists.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import { setName, setsInPlay, type Maps } from '../../../ocs/maps.ts';
import { historicalFocus, type Side } from '../../../ocs/side.ts';
import type { SideFacts } from '../../../ocs/situation.ts';
import { stepTitle } from '../../../ocs/steps/words.ts';
import { useGame } from '../GameContext.tsx';
import { optionsOf, Segmented, Toggle } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';

interface FactsProps {
  side: Side;
  facts: SideFacts;
  onChange: (facts: SideFacts) => void;
}

export const hasFacts = ({ focus, facts, steps }: Side): boolean =>
  focus !== undefined || facts.length > 0 || steps.some(({ status }) => status?.events);

/** A side's focus, what it holds, and what events have shifted. */
export function FactsFields(props: FactsProps & { turn: Turn }): JSX.Element {
  const game = useGame();
  const history = (): string =>
    `Historical (${setName(game, historicalFocus(props.side, props.turn) ?? '')})`;
  return (
    <>
      <Show when={props.side.focus}>
        {(own) => (
          <>
            <Segmented<string | undefined>
              label={own().name}
              options={[{ value: undefined, label: history() }, ...optionsOf(game.mapSets)]}
              value={props.facts.focus}
              onChange={(focus) => props.onChange({ ...props.facts, focus })}
            />
            <Show when={props.facts.focus && own().note}>
              <small>{own().note}</small>
            </Show>
          </>
        )}
      </Show>
      <For each={props.side.facts}>
        {({ id, name, hint }) => (
          <Toggle
            label={name}
            hint={hint}
            checked={props.facts.facts.includes(id)}
            onChange={(on) => props.onChange({ ...props.facts, facts: toggled(props.facts.facts, id, on) })}
          />
        )}
      </For>
      <For each={props.side.steps.filter(({ status }) => status?.events)}>
        {(step) => (
          <Stepper
            label={`${stepTitle(game, step, false)} status: shift by events`}
            value={props.facts.shifts?.[step.id] ?? 0}
            min={-MAX_STANDING}
            max={MAX_STANDING}
            onChange={(shift) =>
              props.onChange({ ...props.facts, shifts: { ...props.facts.shifts, [step.id]: shift } })
            }
          />
        )}
      </For>
    </>
  );
}

function Standing(props: {
  label: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}): JSX.Element {
  return (
    <div class="fields">
      <Toggle
        label={props.label}
        checked={props.value !== undefined}
        onChange={(on) => props.onChange(on ? 0 : undefined)}
      />
      <Show when={props.value !== undefined}>
        <Stepper
          label={`${props.label}: figure`}
          hideLabel
          value={props.value ?? 0}
          min={0}
          max={MAX_STANDING}
          onChange={props.onChange}
        />
      </Show>
    </div>
  );
}

export function RailFields(props: FactsProps & { maps: Maps }): JSX.Element {
  const game = useGame();
  const setRail = (set: string, cap: number | undefined): void => {
    const others = Object.entries(props.facts.rail).filter(([id]) => id !== set);
    props.onChange({
      ...props.facts,
      rail: { ...Object.fromEntries(others), ...(cap !== undefined && { [set]: cap }) },
    });
  };
  return (
    <For each={setsInPlay(game, props.maps)}>
      {({ id, name }) => (
        <Standing
          label={game.mapSets.length > 1 ? `Own ${name} rail cap` : 'Own rail cap'}
          value={props.facts.rail[id]}
          onChange={(cap) => setRail(id, cap)}
        />
      )}
    </For>
  );
}

/** The figures that a scenario gives in place of the tables'. */
export function StandingFields(props: FactsProps & { maps: Maps }): JSX.Element {
  return (
    <>
      <small>Each replaces the whole sum, bonuses included, until you switch it off.</small>
      <Show when={props.side.steps.some(({ status }) => status)}>
        <Standing
          label="Own supply status"
          value={props.facts.status}
          onChange={(status) => props.onChange({ ...props.facts, status })}
        />
      </Show>{' '}
      <RailFields {...props} />
    </>
  );
}
