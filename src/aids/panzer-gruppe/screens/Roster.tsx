import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { tidy } from '../../../kernel/amounts.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import { randomToken } from '../../../storage/journals.ts';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Icon, IconButton } from '../../../ui/parts/Icon.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { PromptDialog } from '../../../ui/parts/PromptDialog.tsx';
import { tables } from '../panzer.table.ts';
import { setForce } from '../rules/commands.ts';
import type { Unit } from '../rules/events.ts';
import { historyGrid } from '../rules/grids.ts';
import { formationOf, inPlay } from '../rules/roster.ts';
import { SIDES, type Side } from '../rules/vocabulary.ts';
import { unitText } from '../rules/words.ts';
import { AirChoice } from './Movement.tsx';
import { SupplyBadge, type GameProps } from './shared.tsx';
import { EnduranceChoice } from './Supply.tsx';
import { UnitDialog } from './UnitDialog.tsx';

function blankUnit(side: Side): Unit {
  return {
    id: randomToken(),
    side,
    name: '',
    formation: '',
    higherLevel: false,
    arm: 'infantry',
    mobility: 'leg',
    start: 3,
    sp: 3,
    removed: false,
    supply: 'supplied',
    link: 'full',
    daysCut: 0,
  };
}

function Force(props: GameProps & { side: Side }): JSX.Element {
  const [editing, setEditing] = createSignal<Unit>();
  const [renaming, setRenaming] = createSignal(false);
  const name = (): string => props.live.state().forces[props.side].name;
  const units = (): Unit[] =>
    [
      ...groupBy(
        [...props.live.state().units.values()].filter(({ side }) => side === props.side),
        formationOf,
      ).values(),
    ].flat();
  const standing = (): Unit[] => inPlay(props.live.state(), props.side);
  return (
    <Section
      title={name()}
      actions={<IconButton icon="edit" label={`Rename ${name()}`} onClick={() => setRenaming(true)} />}
    >
      <ul class="list">
        <Index each={units()}>
          {(unit) => (
            <li>
              <button type="button" class="list-button" onClick={() => setEditing(unit())}>
                <span class="pg-unit">
                  <strong classList={{ 'pg-removed': unit().removed }}>{unit().name}</strong>
                  <small>{unitText(tables, unit())}</small>
                </span>
                <Show when={!unit().removed} fallback={<div class="badge">Removed</div>}>
                  <div>
                    <SupplyBadge supply={unit().supply} />
                  </div>
                  <div class="pg-sp">
                    {unit().sp}
                    <small> of {unit().start} SP</small>
                  </div>
                </Show>
              </button>
            </li>
          )}
        </Index>
      </ul>
      <div class="row spread">
        <button
          type="button"
          class="no-print"
          aria-label={`Add a unit to ${name()}`}
          onClick={() => setEditing(blankUnit(props.side))}
        >
          <Icon name="plus" /> Add a unit
        </button>
        <span class="muted">
          {plural(standing().length, 'unit')}, {tidy(sum(standing().map(({ sp }) => sp)))} SP
        </span>
      </div>
      <EnduranceChoice live={props.live} side={props.side} />
      <AirChoice live={props.live} side={props.side} />
      <Show when={props.live.state().evenings.length > 0 && units().length > 0}>
        <Disclosure summary="Day by day">
          <GridTable grid={historyGrid(props.live.state(), props.side)} />
        </Disclosure>
      </Show>
      <Show when={editing()} keyed>
        {(unit) => <UnitDialog live={props.live} unit={unit} onClose={() => setEditing(undefined)} />}
      </Show>
      <Show when={renaming()}>
        <PromptDialog
          draft={`side.${props.live.snapshot().journal.id}.${props.side}`}
          title="Rename this side"
          label="Name"
          initial={name()}
          submit="Rename"
          onSubmit={(text) => props.live.dispatch(setForce(props.side, { name: text }))}
          onClose={() => setRenaming(false)}
        />
      </Show>
    </Section>
  );
}

export function Roster(props: GameProps): JSX.Element {
  return (
    <div class="columns">
      <For each={SIDES}>{(side) => <Force live={props.live} side={side} />}</For>
    </div>
  );
}
