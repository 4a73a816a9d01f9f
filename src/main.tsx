// Puts the app together. Screens and aids announce themselves, so no layer has to know them all.
import { render } from 'solid-js/web';
import type { JournalKind } from './kernel/journal.ts';
import type { Registry, Screen } from './ui/parts/screen.ts';
import { App } from './ui/shell/App.tsx';

const screens = import.meta.glob<Screen>(['./ui/screens/*/route.ts', './aids/*/route.ts'], {
  eager: true,
  import: 'screen',
});
const kinds = import.meta.glob<JournalKind>('./aids/*/kind.ts', { import: 'kind' });

const registry: Registry = {
  screens: Object.values(screens).sort((a, b) => a.order - b.order),
  aidKinds: () => Promise.all(Object.values(kinds).map((load) => load())),
};

document.getElementById('starting')?.remove();
// Dexie asks for the database in a microtask. Coming after it, we draw the shell while the database opens.
queueMicrotask(() => render(() => <App registry={registry} />, document.body));
