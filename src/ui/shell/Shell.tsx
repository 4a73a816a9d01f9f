import { useLocation } from '@solidjs/router';
import {
  createEffect,
  ErrorBoundary,
  For,
  on,
  Suspense,
  useContext,
  type JSX,
  type ParentProps,
} from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { Icon } from '../parts/Icon.tsx';
import { Notice, Page } from '../parts/Page.tsx';
import { RegistryContext, type Screen } from '../parts/screen.ts';
import { Toast } from '../parts/Toast.tsx';
import './shell.css';

/** How many of the screens under More also fit in the bar of a wide window. */
const EXTRA_LINKS = 4;

function Crash(props: { error: unknown; reset: () => void }): JSX.Element {
  const location = useLocation();
  createEffect(
    on(
      () => location.pathname + location.search,
      () => props.reset(),
      { defer: true },
    ),
  );
  return (
    <Page title="This screen cannot be shown">
      <Notice tone="error">
        <p>{messageOf(props.error)}</p>
        <p>What was saved is safe.</p>
      </Notice>
      <div class="row">
        <button type="button" class="primary" onClick={() => window.location.reload()}>
          Reload
        </button>
      </div>
    </Page>
  );
}

/** The navigation bar and the frame around every screen. */
export function Shell(props: ParentProps): JSX.Element {
  const { screens } = useContext(RegistryContext);
  const location = useLocation();
  const bar = screens.filter(({ place }) => place === 'bar');
  const extra = screens.filter(({ place }) => place === 'more').slice(0, EXTRA_LINKS);
  const isOpen = ({ path }: Screen): boolean =>
    location.pathname === path || location.pathname.startsWith(`${path}/`);
  return (
    <>
      <nav class="shell-bar no-print" aria-label="Main">
        <span class="shell-name">Adjutant</span>
        <For each={[...bar.slice(0, -1), ...extra, ...bar.slice(-1)]}>
          {(screen) => (
            <a
              href={`#${screen.path}`}
              classList={{ 'wide-only': screen.place !== 'bar' }}
              aria-current={isOpen(screen) ? 'page' : undefined}
            >
              <Icon name={screen.icon} />
              {screen.title}
            </a>
          )}
        </For>
      </nav>
      <main class="shell-main stack">
        <ErrorBoundary fallback={(error: unknown, reset) => <Crash error={error} reset={reset} />}>
          <Suspense>{props.children}</Suspense>
        </ErrorBoundary>
      </main>
      <Toast />
    </>
  );
}
