import './tank.css';
import { Match, Switch, type JSX } from 'solid-js';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { NoteCards, ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { Tabs, useViews } from '../../../ui/parts/Tabs.tsx';
import { Workbench } from '../../../ui/parts/Workbench.tsx';
import { kind } from '../kind.ts';
import { pointsGrid } from '../rules/words.ts';
import { notes, tables } from '../tank.table.ts';
import { GpFire } from './GpFire.tsx';
import { Panic } from './Panic.tsx';
import { Troops } from './Troops.tsx';
import { Turret } from './Turret.tsx';

const VIEWS = [
  { value: 'turret', label: 'Turret' },
  { value: 'gp', label: 'GP fire' },
  { value: 'panic', label: 'Panic' },
  { value: 'troops', label: 'Troops' },
  { value: 'rules', label: 'Rules' },
] as const;

export default function TankHouseRules(): JSX.Element {
  const views = useViews(VIEWS);
  return (
    <Workbench
      title="Tank house rules"
      source={`Source: ${notes.source}. You need their base game to resolve a shot.`}
      kind={kind}
    >
      {(live) => (
        <>
          <Tabs label="Tank house rules" {...views} />
          <Switch>
            <Match when={views.value === 'turret'}>
              <Turret live={live} />
            </Match>
            <Match when={views.value === 'gp'}>
              <GpFire live={live} />
            </Match>
            <Match when={views.value === 'panic'}>
              <Panic live={live} />
            </Match>
            <Match when={views.value === 'troops'}>
              <Troops />
            </Match>
            <Match when={views.value === 'rules'}>
              <NoteCards notes={notes}>
                <Section title="Point costs">
                  <GridTable grid={pointsGrid(tables)} />
                  <ReadingNotes notes={notes} numbers={[9]} />
                </Section>
              </NoteCards>
            </Match>
          </Switch>
        </>
      )}
    </Workbench>
  );
}
