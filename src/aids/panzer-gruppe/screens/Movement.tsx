import { For, Index, Show, type JSX } from 'solid-js';
import { unique } from '../../../kernel/lists.ts';
import { Segmented, Select } from '../../../ui/parts/Choice.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { createResultInView } from '../../../ui/parts/result-in-view.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { ProcedureButtons, ThrownDice } from '../../../ui/parts/Throws.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { notes, tables } from '../panzer.table.ts';
import { rollMove, setForce } from '../rules/commands.ts';
import type { Allowance } from '../rules/events.ts';
import type { Played } from '../rules/game.ts';
import { allowanceGrid } from '../rules/grids.ts';
import { move, movers } from '../rules/movement.ts';
import { marchOf, moveMade, rollsOf, type MoveTarget } from '../rules/moves-made.ts';
import { formations } from '../rules/roster.ts';
import {
  AIR_STATES,
  MOVE_PURPOSES,
  SIDES,
  type AirState,
  type MovePurpose,
  type Side,
} from '../rules/vocabulary.ts';
import { changeText, dieName, moveWorking, PURPOSE_NAMES } from '../rules/words.ts';
import { AirLosses } from './AirLosses.tsx';
import type { GameProps } from './shared.tsx';

const HINTS: Record<MovePurpose, string> = {
  movement: 'One die for each formation. Hexes are of clear terrain.',
  exploitation: 'For mech and cavalry that did not fight, behind a successful attack with a mech unit in it.',
  reach: 'How far back a unit can draw supply, or trucks can carry it. Set the routes under Day.',
};

export function AirChoice(props: GameProps & { side: Side }): JSX.Element {
  return (
    <Select<AirState | null>
      label={`Air state of ${props.live.state().forces[props.side].name}`}
      options={[{ value: null, label: 'Not in use' }, ...namedOptions(AIR_STATES, tables.air.states)]}
      value={props.live.state().forces[props.side].air}
      onChange={(air) => void props.live.act(setForce(props.side, { air }))}
    />
  );
}

function Made(props: GameProps & { formation: string; made: Played<'move'> }): JSX.Element {
  const allowances = (): Allowance[] =>
    props.made.outcome.allowances.map((row) => ({
      ...row,
      name: props.live.state().units.get(row.unit)?.name ?? row.name,
    }));
  const air = (): string => {
    const { moves, airLosses } = props.live.state();
    const loss = airLosses.get(moves.indexOf(props.made));
    if (loss !== undefined)
      return loss ? `Air attack on ${loss.name}. ${changeText(loss)}.` : 'The air loss is waived.';
    const attacked = props.made.dice.some(({ name }) => name === 'air-attack');
    return attacked && props.made.outcome.airLoss === 0 ? 'The air attack does no harm.' : '';
  };
  return (
    <div class="stack tight pg-mp">
      <GridTable grid={allowanceGrid(tables, `MP of ${props.formation}`, allowances())} />
      <p class="user-text">{air()}</p>
      <AirLosses live={props.live} of={props.made} />
      <Disclosure summary="Working">
        <Working lines={moveWorking(tables, props.made)} />
        <ReadingNotes notes={notes} numbers={props.made.outcome.readings} />
      </Disclosure>
    </div>
  );
}

function Formation(props: GameProps & { target: MoveTarget }): JSX.Element {
  const made = (): Played<'move'> | undefined => moveMade(tables, props.live.state(), props.target);
  const [bringIntoView, result] = createResultInView();
  return (
    <li class="stack tight" ref={result}>
      <div class="row spread">
        <h3>{props.target.formation}</h3>
        <Show
          when={made()}
          fallback={
            <ProcedureButtons
              label={`${PURPOSE_NAMES[props.target.purpose].toLowerCase()} of ${props.target.formation}`}
              procedure={() => move(tables, marchOf(props.live.state(), props.target))}
              name={dieName}
              onRoll={(typed) =>
                void props.live.act(rollMove(tables, props.target, typed)).then(bringIntoView)
              }
            />
          }
        >
          {(roll) => (
            <ThrownDice throws={roll().dice} name={({ name }) => (name === 'air-attack' ? 'Air' : '')} />
          )}
        </Show>
      </div>
      <div aria-live="polite">
        <Show when={made()}>
          {(roll) => <Made formation={props.target.formation} live={props.live} made={roll()} />}
        </Show>
      </div>
    </li>
  );
}

export function Movement(props: GameProps): JSX.Element {
  const query = useQuery();
  const purpose = (): MovePurpose => MOVE_PURPOSES.find((id) => id === query.get('purpose')) ?? 'movement';
  const targets = (side: Side): MoveTarget[] => {
    const game = props.live.state();
    const able = [...formations(game, side)].filter(
      ([, units]) => movers(tables, units, purpose()).length > 0,
    );
    const today = { day: game.day, side, purpose: purpose() };
    const shown = able.map(([formation]) => moveMade(tables, game, { ...today, formation }));
    // A formation that the air attack has just destroyed still shows its roll.
    const others = rollsOf(game, today).filter((made) => !shown.includes(made));
    const names = unique([...able.map(([name]) => name), ...others.map(({ formation }) => formation)]);
    return names.map((formation) => ({ ...today, formation }));
  };
  return (
    <>
      <div class="stack tight">
        <Segmented
          label={`Rolls of day ${props.live.state().day}`}
          options={namedOptions(MOVE_PURPOSES, PURPOSE_NAMES)}
          value={purpose()}
          onChange={(id) => query.set({ purpose: id })}
        />
        <small>{HINTS[purpose()]}</small>
      </div>
      <div class="columns">
        <For each={SIDES}>
          {(side) => (
            <Section title={props.live.state().forces[side].name}>
              <AirChoice live={props.live} side={side} />
              <ul class="list">
                <Index
                  each={targets(side)}
                  fallback={<li class="muted">No unit on the roster can make this roll.</li>}
                >
                  {(target) => <Formation live={props.live} target={target()} />}
                </Index>
              </ul>
            </Section>
          )}
        </For>
      </div>
    </>
  );
}
