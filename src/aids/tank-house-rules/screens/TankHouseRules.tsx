import './tank.css';
import { Match, Switch, type JSX } from 'solid-js';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Page, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { NoteCards, ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { Tabs } from '../../../ui/parts/Tabs.tsx';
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
  const query = useQuery();
  const view = (): (typeof VIEWS)[number]['value'] =>
    VIEWS.find(({ value }) => value === query.get('view'))?.value ?? 'turret';
  return (
    <Page title="Tank house rules" lead="You need their base game: these rules cannot resolve a shot alone.">
      <Workbench kind={kind}>
        {(live) => (
          <>
            <Tabs
              label="Tank house rules"
              options={VIEWS}
              value={view()}
              onChange={(id) => query.set({ view: id })}
            />
            <Switch>
              <Match when={view() === 'turret'}>
                <Turret live={live} />
              </Match>
              <Match when={view() === 'gp'}>
                <GpFire live={live} />
              </Match>
              <Match when={view() === 'panic'}>
                <Panic live={live} />
              </Match>
              <Match when={view() === 'troops'}>
                <Troops />
              </Match>
              <Match when={view() === 'rules'}>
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
      <small>Source: {notes.source}.</small>
    </Page>
  );
}
