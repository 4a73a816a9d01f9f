import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { openCampaign } from '../../game/campaign.ts';
import { MySideSwitch } from '../../game/MySideSwitch.tsx';
import { Segmented, Toggle } from '../../parts/Choice.tsx';
import { Disclosure, Page, Section } from '../../parts/Page.tsx';
import { isInstalled, isSafari, storageManager } from '../../parts/persistence.ts';
import { hasShareSheet, usesShareSheet, useShareSheet } from '../../parts/save-file.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { installOffer, setInstallOffer, setTheme, theme } from '../../shell/device.ts';
import { offlineState, updateState } from '../../shell/offline.ts';
import { PLAIN_LIMITS } from '../../shell/PlainAddress.tsx';
import { UpdateNotice } from '../../shell/UpdateNotice.tsx';
import { canStayAwake, stayAwake, staysAwake, wakeLockRefused } from '../../shell/wake-lock.ts';
import { Licences } from './Licences.tsx';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

const OFFLINE = {
  loading: 'Fetching every screen for use offline…',
  ready: 'Ready offline.',
  failed: 'Not ready offline. Reload when you have a network.',
  impossible: 'This browser keeps no copy for use offline.',
};

function awakeHint(): string {
  if (!canStayAwake && isSafari() && isInstalled())
    return 'An installed app needs iOS 18.4 for this. Set Auto-Lock to Never instead.';
  if (!canStayAwake) return isSecureContext ? 'This browser cannot.' : 'It needs an https address.';
  return wakeLockRefused()
    ? 'The device refused; it may be saving its battery.'
    : 'While Adjutant is in view.';
}

async function install(): Promise<void> {
  const offer = installOffer();
  setInstallOffer(undefined);
  await offer?.prompt();
}

function Install(): JSX.Element {
  return (
    <Switch fallback={<p>To install it, choose Install or Add to Home Screen in the browser's menu.</p>}>
      <Match when={isInstalled()}>
        <p>Adjutant is installed.</p>
      </Match>
      <Match when={installOffer()}>
        <div class="row">
          <TaskButton class="primary" task={install}>
            Install Adjutant
          </TaskButton>
        </div>
      </Match>
      <Match when={isSafari()}>
        <p>
          To install it, tap Share, then Add to Home Screen (on a Mac, Add to Dock). The installed app has a
          storage of its own, so export your campaigns here and import them there.
        </p>
      </Match>
    </Switch>
  );
}

export default function Settings(): JSX.Element {
  const [used, setUsed] = createSignal<number>();
  // Safari has no estimate before 17.
  if (storageManager && 'estimate' in storageManager)
    storageManager.estimate().then(
      ({ usage }) => setUsed(usage),
      () => undefined,
    );
  return (
    <Page title="Settings">
      <div class="columns">
        <div class="stack">
          <Section title="Screen">
            <Show when={openCampaign()}>{(live) => <MySideSwitch live={live()} />}</Show>
            <Segmented label="Colours" options={THEMES} value={theme() ?? 'system'} onChange={setTheme} />
            <Toggle
              label="Keep the screen awake"
              hint={awakeHint()}
              checked={staysAwake()}
              disabled={!canStayAwake}
              onChange={stayAwake}
            />
          </Section>
          <Section title="Offline">
            <Show
              when={isSecureContext}
              fallback={<p>{PLAIN_LIMITS} To install it, open it from a site with https.</p>}
            >
              <p>{OFFLINE[offlineState()]}</p>
              <Install />
            </Show>
            <Show when={updateState()}>
              <UpdateNotice />
            </Show>
          </Section>
        </div>
        <Section title="Storage">
          <p>
            Everything is stored in this browser alone.{' '}
            <Show when={used()}>{(bytes) => <small>{(bytes() / 1e6).toFixed(1)} MB used.</small>}</Show>
          </p>
          <Show when={hasShareSheet()}>
            <Toggle
              label="Export through the share sheet"
              hint="Otherwise an export is a download."
              checked={usesShareSheet()}
              onChange={useShareSheet}
            />
          </Show>
          <div class="row">
            <a class="button" href="#/campaigns">
              Back up or import
            </a>
          </div>
        </Section>
      </div>
      <Disclosure summary="Licences of the libraries in Adjutant">
        <Licences />
      </Disclosure>
    </Page>
  );
}
