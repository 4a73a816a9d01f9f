import './star.css';
import { createMemo, createSignal, Match, Show, Switch, type JSX, type Signal } from 'solid-js';
import { Notice } from '../../../ui/parts/Page.tsx';
import { NoteCards } from '../../../ui/parts/SourceNotes.tsx';
import { Tabs, useViews } from '../../../ui/parts/Tabs.tsx';
import { Workbench } from '../../../ui/parts/Workbench.tsx';
import { kind } from '../kind.ts';
import type { Side } from '../rules/events.ts';
import { sparingCoveredSheets } from '../rules/secrets.ts';
import { situationOf } from '../rules/setup.ts';
import { tables } from '../star.table.ts';
import type { MatchProps } from './props.ts';
import { Setup } from './Setup.tsx';
import { Sheets } from './Sheets.tsx';
import { Tally } from './Tally.tsx';

const VIEWS = [
  { value: 'setup', label: 'Set up' },
  { value: 'buy', label: 'Buy' },
  { value: 'score', label: 'Score' },
  { value: 'notes', label: 'Notes' },
];

function Views(props: MatchProps & { openSheet: Signal<Side | undefined> }): JSX.Element {
  const views = useViews(VIEWS);
  const situation = createMemo(() => situationOf(tables, props.live.state()));
  return (
    <>
      <Tabs label="Parts of the match" {...views} />
      <Switch
        fallback={
          <Notice>
            <p>First settle the sides and show the chits. They decide the scenario type and the points.</p>
            <div class="row">
              <button type="button" onClick={() => views.onChange('setup')}>
                Go to set-up
              </button>
            </div>
          </Notice>
        }
      >
        <Match when={views.value === 'setup'}>
          <Setup live={props.live} situation={situation()} onBuy={() => views.onChange('buy')} />
        </Match>
        <Match when={views.value === 'notes'}>
          <NoteCards notes={tables.notes} />
        </Match>
        <Match when={situation()}>
          {(known) => (
            <Show when={views.value === 'buy'} fallback={<Tally live={props.live} situation={known()} />}>
              <Sheets openSheet={props.openSheet} live={props.live} situation={known()} />
            </Show>
          )}
        </Match>
      </Switch>
    </>
  );
}

export default function Star(): JSX.Element {
  const [open, setOpen] = createSignal<Side>();
  return (
    <Workbench
      title="STAR"
      source={`From ${tables.notes.source}, published by Hanna Business Group. It needs Avalon Hill’s Advanced Squad Leader, and a director’s price lists.`}
      kind={kind}
      guardUndo={(command) => sparingCoveredSheets(command, open())}
    >
      {(live) => <Views live={live} openSheet={[open, setOpen]} />}
    </Workbench>
  );
}
