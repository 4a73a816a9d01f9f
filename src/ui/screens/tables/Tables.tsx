import { useParams } from '@solidjs/router';
import { Match, Switch, type JSX } from 'solid-js';
import { useGame, useReference } from '../../game/GameContext.tsx';
import { showsSide } from '../../game/my-side.ts';
import { lazy } from '../../parts/lazy.ts';
import { catalogueOf } from './catalogue.ts';
import { TableIndex } from './TableIndex.tsx';
import { TablePage } from './TablePage.tsx';
import './tables.css';

const Rebuild = lazy(() => import('./Rebuild.tsx'));
const Corrections = lazy(() => import('./Corrections.tsx'));
const About = lazy(() => import('./About.tsx'));
const ReadingList = lazy(() => import('./ReadingList.tsx'));

export default function Tables(): JSX.Element {
  const params = useParams<{ id?: string }>();
  const catalogue = catalogueOf(useGame(), useReference());
  return (
    <Switch
      fallback={
        <TableIndex catalogue={catalogue.filter(({ side }) => showsSide(side))} unknown={params.id} />
      }
    >
      <Match when={params.id === 'rebuild'}>
        <Rebuild />
      </Match>
      <Match when={params.id === 'corrections'}>
        <Corrections />
      </Match>
      <Match when={params.id === 'about'}>
        <About />
      </Match>
      <Match when={params.id === 'readings'}>
        <ReadingList />
      </Match>
      <Match when={catalogue.find(({ id }) => id === params.id)} keyed>
        {(table) => <TablePage table={table} />}
      </Match>
    </Switch>
  );
}
