import { Index, Show, type JSX } from 'solid-js';
import { sum } from '../../../kernel/lists.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { Dice } from '../../../ui/parts/Dice.tsx';
import { RollButtons } from '../../../ui/parts/DiceEntry.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { IconButton } from '../../../ui/parts/Icon.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { reinforcementLimits } from '../rules/budget.ts';
import { rollEntry } from '../rules/commands.ts';
import { MOST } from '../rules/events.ts';
import type { ModulePurse } from '../rules/force.ts';
import { entryTurns, factorOf, ownTurns } from '../rules/reinforcements.ts';
import { moduleAt, type Roster } from '../rules/roster.ts';
import { entryText, leftText, onColumn, placeName } from '../words/force.ts';
import { factorGrid } from '../words/tables.ts';
import { send, type ForceProps } from './props.ts';
import { Reasons } from './reasons.ts';

function EntryRolls(props: ForceProps & { module: ModulePurse }): JSX.Element {
  const attempt = (): number => props.module.rolls.length;
  const turnOf = (roll: number): number => props.module.turn - 1 + roll;
  return (
    <>
      <Index each={props.module.rolls}>
        {(made, i) => (
          <p class="row">
            <Dice roll={made().roll} />
            <strong>
              Turn {turnOf(i)}: {made().enters ? 'may enter' : 'cannot enter'}
            </strong>
          </p>
        )}
      </Index>
      <Show when={attempt() < props.force.roster.rules.reinforcements.randomEntry.length}>
        <div class="row spread">
          <span>
            Turn {turnOf(attempt())}
            {props.module.rolls.at(-1)?.enters && ', if you waited'}
          </span>
          <RollButtons
            label={`entry on turn ${turnOf(attempt())}`}
            count={1}
            onRoll={(typed) =>
              void props.live.act(rollEntry(props.module.column, props.module.turn, attempt(), typed))
            }
          />
        </div>
      </Show>
    </>
  );
}

function ModuleCard(props: ForceProps & { module: ModulePurse }): JSX.Element {
  const query = useQuery();
  const title = (): string => onColumn(props.force.roster, props.module.column, placeName(props.module.turn));
  const set = (change: { points?: number; random?: boolean }): void => {
    const { column, turn, points, random } = props.module;
    send(props.live, { type: 'module', column, turn, points, random, ...change });
  };
  return (
    <Section
      title={title()}
      actions={
        <IconButton
          icon="bin"
          label={`Remove the module and its purchases: ${title()}`}
          onClick={() =>
            send(props.live, { type: 'drop-module', column: props.module.column, turn: props.module.turn })
          }
        />
      }
    >
      <div class="row spread">
        <p>
          <strong class="big">{leftText(props.module.left)}</strong>{' '}
          <small>of {props.module.budget.value}</small>
        </p>
        <button
          type="button"
          onClick={() => query.set({ view: 'buy', column: props.module.column, for: props.module.turn })}
        >
          Buy for turn {props.module.turn}
        </button>
      </div>
      <Stepper
        label="SPP set aside"
        value={props.module.points}
        min={0}
        max={MOST.points}
        decimals
        whenDone
        onChange={(points) => set({ points })}
      />
      <Toggle
        label="Random entry"
        hint={entryText(props.force.roster.rules, props.module.turn)}
        checked={props.module.random}
        disabled={props.module.rolls.length > 0}
        onChange={(random) => set({ random })}
      />
      <Show when={props.module.random}>
        <EntryRolls live={props.live} force={props.force} module={props.module} />
      </Show>
      <Disclosure summary="Working">
        <Reasons
          of={props.module.budget}
          total={{ label: 'SPP, to the nearest half', value: props.module.budget.value }}
        />
        <GridTable grid={factorGrid(props.force.roster.rules)} lit={props.module.budget.cell} />
      </Disclosure>
    </Section>
  );
}

export function Modules(props: ForceProps): JSX.Element {
  const roster = (): Roster => props.force.roster;
  return (
    <div class="columns">
      <Section title="Reinforcement modules">
        <p>
          Points set aside for a later turn buy more. You have {ownTurns(roster())} turns, and have set aside{' '}
          <strong>
            {sum(roster().modules.map(({ points }) => points))} of at most{' '}
            {reinforcementLimits(roster()).most} SPP
          </strong>
          .
        </p>
        <Index each={roster().terms.columns}>
          {(column) => (
            <fieldset class="field">
              <legend>{onColumn(roster(), column(), 'Add a module')}</legend>
              <div class="pbdyo-turns">
                <Index
                  each={entryTurns(roster())}
                  fallback={<small>The game is too short for reinforcements.</small>}
                >
                  {(turn) => (
                    <button
                      type="button"
                      disabled={moduleAt(roster(), column(), turn()) !== undefined}
                      onClick={() =>
                        send(props.live, {
                          type: 'module',
                          column: column(),
                          turn: turn(),
                          points: 0,
                          random: false,
                        })
                      }
                    >
                      Turn {turn()} <small>×{factorOf(roster(), turn())?.round(2).valueOf()}</small>
                    </button>
                  )}
                </Index>
              </div>
            </fieldset>
          )}
        </Index>
      </Section>
      <Index each={props.force.modules}>
        {(module) => <ModuleCard live={props.live} force={props.force} module={module()} />}
      </Index>
    </div>
  );
}
