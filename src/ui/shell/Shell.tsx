import { useLocation } from '@solidjs/router';
import {
  createEffect,
  ErrorBoundary,
  For,
  Show,
  on,
  Suspense,
  useContext,
  type JSX,
  type ParentProps,
} from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { Company } from '../company/Company.tsx';
import { isOpening, openCampaign, openRow } from '../game/campaign.ts';
import { Icon } from '../parts/Icon.tsx';
import { Later, settle } from '../parts/Later.tsx';
import { lazy } from '../parts/lazy.ts';
import { Notice, Page } from '../parts/Page.tsx';
import { isOn, linkTo, notePlace } from '../parts/places.ts';
import { StorageAlerts } from '../parts/SaveStatus.tsx';
import { RegistryContext, type Screen } from '../parts/screen.ts';
import { unsavedWork } from '../parts/stored-journals.ts';
import { dropComplaint, Toast } from '../parts/Toast.tsx';
import { applyTheme } from './device.ts';
import './shell.css';

const Services = lazy(() => import('./Services.tsx'));

/** How many of the screens under More also fit in the bar of a wide window. */
const EXTRA_LINKS = 4;

/** How Chromium, Firefox, Safari and Vite each say that a screen's code did not arrive. */
const NOT_LOADED = /dynamically imported module|module script|preload CSS/i;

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
        <p>
          {NOT_LOADED.test(messageOf(props.error))
            ? 'It could not be loaded: there is no network, or a new version has replaced this one.'
            : messageOf(props.error)}
        </p>
        <Show when={unsavedWork().length > 0} fallback={<p>What was saved is safe.</p>}>
          <p>Export what is not saved before you reload.</p>
        </Show>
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
  const occasion = (): string | undefined => {
    const live = openCampaign();
    if (live) return `${live.snapshot().journal.id}.${live.state().current.turn}`;
    return isOpening() ? undefined : '';
  };
  createEffect(
    on([occasion, () => location.pathname + location.search], ([now, address]) => {
      const screen = screens.find((candidate) => isOn(candidate, address));
      if (now !== undefined) notePlace(now, screen, address);
    }),
  );
  createEffect(applyTheme);
  createEffect(on(() => location.pathname, dropComplaint, { defer: true }));
  // The set-up says for itself when it is usable.
  const isFirstVisit = (): boolean => location.pathname === '/' && !openRow();
  createEffect(() => isOpening() || isFirstVisit() || settle());
  return (
    <>
      <nav class="shell-bar no-print" aria-label="Main">
        <span class="shell-name">Adjutant</span>
        <For each={[...bar.slice(0, -1), ...extra, ...bar.slice(-1)]}>
          {(screen) => (
            <a
              href={linkTo(screen)}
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
        <StorageAlerts />
        <Company />
        <Later>
          <Services />
        </Later>
        <ErrorBoundary fallback={(error: unknown, reset) => <Crash error={error} reset={reset} />}>
          <Suspense>{props.children}</Suspense>
        </ErrorBoundary>
      </main>
      <Toast />
    </>
  );
}
