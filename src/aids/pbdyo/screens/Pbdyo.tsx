import { createEffect, createMemo, on, Show, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Tabs, useViews } from '../../../ui/parts/Tabs.tsx';
import { Workbench } from '../../../ui/parts/Workbench.tsx';
import { kind } from '../kind.ts';
import { assess } from '../rules/force.ts';
import { Buy } from './Buy.tsx';
import { Defences } from './Defences.tsx';
import type { ForceProps, LiveRoster } from './props.ts';
import { Leaders } from './Leaders.tsx';
import { Modules } from './Modules.tsx';
import './pbdyo.css';
import { Sheet } from './Sheet.tsx';
import { Sides } from './Sides.tsx';
import { Status } from './Status.tsx';
import { Terms } from './Terms.tsx';

interface View {
  readonly value: string;
  readonly label: string;
  readonly component: Component<ForceProps>;
}

const TERMS: View = { value: 'terms', label: 'Terms', component: Terms };
const VIEWS: readonly View[] = [
  TERMS,
  { value: 'buy', label: 'Buy', component: Buy },
  { value: 'modules', label: 'Modules', component: Modules },
  { value: 'defences', label: 'Defences', component: Defences },
  { value: 'leaders', label: 'Leaders', component: Leaders },
  { value: 'roster', label: 'Roster', component: Sheet },
];

function Builder(props: { live: LiveRoster }): JSX.Element {
  const views = useViews(VIEWS);
  const view = createMemo(() => VIEWS.find(({ value }) => value === views.value) ?? TERMS);
  const assessed = createMemo(() => {
    const roster = props.live.state();
    return roster && assess(roster);
  });
  createEffect(on(view, () => window.scrollTo(0, 0), { defer: true }));
  return (
    <Show when={assessed()} fallback={<Sides live={props.live} onChosen={() => views.onChange('terms')} />}>
      {(force) => (
        <>
          <div class="pbdyo-head no-print">
            <Status force={force()} onAnswer={() => views.onChange('leaders')} />
            <Tabs label="Parts of the roster" {...views} />
          </div>
          <Dynamic component={view().component} live={props.live} force={force()} />
        </>
      )}
    </Show>
  );
}

const SOURCE =
  'Platoon Based Design Your Own is from Tactiques magazine, with lists by Philippe Naud and Sylvain Ferreira, translated by Laurent Cunin and presented by Coastal Fortress. This unofficial aid needs Advanced Squad Leader (Multi-Man Publishing).';

export default function Pbdyo(): JSX.Element {
  return (
    <Workbench title="PBDYO" source={SOURCE} kind={kind}>
      {(live) => <Builder live={live} />}
    </Workbench>
  );
}
