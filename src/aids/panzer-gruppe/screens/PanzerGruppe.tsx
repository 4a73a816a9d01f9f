import './panzer.css';
import { For, Match, Switch, untrack, type JSX } from 'solid-js';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { NoteCards } from '../../../ui/parts/SourceNotes.tsx';
import { Tabs, useViews } from '../../../ui/parts/Tabs.tsx';
import { Workbench } from '../../../ui/parts/Workbench.tsx';
import { kind } from '../kind.ts';
import { notes, tables } from '../panzer.table.ts';
import { printedGrids } from '../rules/grids.ts';
import { AirLosses } from './AirLosses.tsx';
import { Combat } from './Combat.tsx';
import { createCombatDraft } from './combat-draft.ts';
import { Day } from './Day.tsx';
import { Movement } from './Movement.tsx';
import { Rating } from './Rating.tsx';
import { Roster } from './Roster.tsx';
import type { GameProps } from './shared.tsx';

const VIEWS = [
  { value: 'day', label: 'Day' },
  { value: 'roster', label: 'Roster' },
  { value: 'move', label: 'Move' },
  { value: 'combat', label: 'Combat' },
  { value: 'rules', label: 'Rules' },
] as const;

function Views(props: GameProps): JSX.Element {
  const views = useViews(VIEWS);
  const draft = untrack(() => createCombatDraft(props.live));
  return (
    <div class="stack pg">
      <Tabs label="Panzer Gruppe" {...views} />
      <Switch>
        <Match when={views.value === 'day'}>
          <AirLosses live={props.live} />
          <Day live={props.live} />
        </Match>
        <Match when={views.value === 'roster'}>
          <Roster live={props.live} />
        </Match>
        <Match when={views.value === 'move'}>
          <Movement live={props.live} />
        </Match>
        <Match when={views.value === 'combat'}>
          <AirLosses live={props.live} />
          <Combat live={props.live} draft={draft} />
        </Match>
        <Match when={views.value === 'rules'}>
          <NoteCards notes={notes}>
            <For each={printedGrids(tables)}>
              {(grid) => (
                <Section title={grid.title} class="pg-printed">
                  <GridTable grid={grid} />
                </Section>
              )}
            </For>
            <Section title="Force rating">
              <Rating />
            </Section>
          </NoteCards>
        </Match>
      </Switch>
    </div>
  );
}

export default function PanzerGruppe(): JSX.Element {
  return (
    <Workbench
      title="Panzer Gruppe"
      source={`Source: ${notes.source}. Bring your own map and scenario.`}
      kind={kind}
    >
      {(live) => <Views live={live} />}
    </Workbench>
  );
}
