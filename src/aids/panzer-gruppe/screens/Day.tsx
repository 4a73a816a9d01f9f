import { For, Index, Show, type JSX } from 'solid-js';
import { percent } from '../../../kernel/text.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { IconButton } from '../../../ui/parts/Icon.tsx';
import { Notice, Section } from '../../../ui/parts/Page.tsx';
import { useQuery, type Query } from '../../../ui/parts/query.ts';
import { ProcedureButtons, ThrownDice } from '../../../ui/parts/Throws.tsx';
import { tables } from '../panzer.table.ts';
import { reorganised, rollReorganisation, tick } from '../rules/commands.ts';
import type { Unit } from '../rules/events.ts';
import { inPlay, sideAndName } from '../rules/roster.ts';
import { recoveryChance, reorganisationBar, reorganise } from '../rules/supply.ts';
import { SIDES } from '../rules/vocabulary.ts';
import { changeText, dieName } from '../rules/words.ts';
import type { GameProps } from './shared.tsx';
import { Supply } from './Supply.tsx';

/** Where the phases that have a tab of their own are played. */
const PLACES: Partial<Record<string, Parameters<Query['set']>[0]>> = {
  movement: { view: 'move', purpose: 'movement' },
  combat: { view: 'combat' },
  'exploit-move': { view: 'move', purpose: 'exploitation' },
  'exploit-combat': { view: 'combat' },
};

function Checklist(props: GameProps): JSX.Element {
  const query = useQuery();
  return (
    <Section title={`Day ${props.live.state().day}`}>
      <Show when={props.live.state().units.size === 0}>
        <Notice>
          <p>Enter your scenario's units first. Movement, combat and supply all work from the roster.</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => query.set({ view: 'roster' })}>
              Start the roster
            </button>
          </div>
        </Notice>
      </Show>
      <ol class="list pg-list">
        <For each={tables.turn.phases}>
          {(phase) => (
            <li class="pg-phase">
              <Toggle
                label={phase.name}
                hint={phase.hint}
                checked={props.live.state().ticked.has(phase.id)}
                onChange={(done) => void props.live.act(tick(props.live.state().day, phase.id, done))}
              />
              <Show when={PLACES[phase.id]}>
                {(place) => (
                  <IconButton
                    icon="right"
                    label={`Go to ${phase.name.toLowerCase()}`}
                    onClick={() => query.set(place())}
                  />
                )}
              </Show>
            </li>
          )}
        </For>
      </ol>
    </Section>
  );
}

function Recovery(props: GameProps & { unit: Unit }): JSX.Element {
  const made = (): ReturnType<typeof reorganised> => reorganised(props.live.state(), props.unit.id);
  const state = (): string => {
    const change = made()?.change;
    if (change) return changeText(change);
    const bar = reorganisationBar(props.unit);
    return `${props.unit.sp} of ${props.unit.start} SP: ${bar ?? `${percent(recoveryChance(props.unit))} to recover`}`;
  };
  return (
    <li class="row spread">
      <span class="pg-unit">
        <strong>{sideAndName(props.live.state(), props.unit)}</strong>
        <small aria-live="polite">{state()}</small>
      </span>
      <Show when={made()}>{(roll) => <ThrownDice throws={roll().dice} />}</Show>
      <Show when={!made() && !reorganisationBar(props.unit)}>
        <ProcedureButtons
          label={`the reorganisation of ${sideAndName(props.live.state(), props.unit)}`}
          procedure={() => reorganise(tables, props.unit)}
          name={dieName}
          onRoll={(typed) =>
            void props.live.act(rollReorganisation(tables, props.live.state().day, props.unit.id, typed))
          }
        />
      </Show>
    </li>
  );
}

export function Day(props: GameProps): JSX.Element {
  const worn = (): Unit[] =>
    SIDES.flatMap((side) => inPlay(props.live.state(), side)).filter(
      (unit) => unit.sp < unit.start || reorganised(props.live.state(), unit.id),
    );
  return (
    <div class="columns">
      <div class="stack">
        <Checklist live={props.live} />
        <Show when={worn().length > 0}>
          <Section title="Reorganise">
            <small>
              Roll only for a unit that stayed still, and is fortified or out of enemy ZOC. It must roll over
              its SP.
            </small>
            <ul class="list">
              <Index each={worn()}>{(unit) => <Recovery live={props.live} unit={unit()} />}</Index>
            </ul>
          </Section>
        </Show>
      </div>
      <Supply live={props.live} />
    </div>
  );
}
