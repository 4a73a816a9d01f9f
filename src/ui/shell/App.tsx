import { HashRouter, type RouteDefinition } from '@solidjs/router';
import { onCleanup, untrack, type JSX } from 'solid-js';
import { withGame } from '../game/GameContext.tsx';
import { Page } from '../parts/Page.tsx';
import { RegistryContext, type Registry } from '../parts/screen.ts';
import { guardTaps } from '../parts/tap-guard.ts';
import { restoreScrolling, tidyAddresses } from './history.ts';
import { Shell } from './Shell.tsx';

function NotFound(): JSX.Element {
  return (
    <Page title="No such page">
      <p>
        <a href="#/">Go to the turn sheet</a>
      </p>
    </Page>
  );
}

export function App(props: { registry: Registry }): JSX.Element {
  const registry = untrack(() => props.registry);
  const routes: RouteDefinition[] = registry.screens.map(({ path, subPaths = [], needs, component }) => ({
    path: [path, ...subPaths],
    component: needs ? withGame(component, needs) : component,
  }));
  const listening = new AbortController();
  for (const listen of [guardTaps, tidyAddresses, restoreScrolling]) listen(listening.signal);
  onCleanup(() => listening.abort());
  return (
    <RegistryContext.Provider value={registry}>
      <HashRouter root={Shell} preload={false}>
        {[...routes, { path: '*', component: NotFound }]}
      </HashRouter>
    </RegistryContext.Provider>
  );
}
