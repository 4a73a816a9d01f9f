import { Show, type JSX } from 'solid-js';
import { plural } from '../../kernel/text.ts';
import { openCampaign, openRow } from '../game/campaign.ts';
import { lazy } from '../parts/lazy.ts';
import './company.css';

const SyncMark = lazy(() => import('./SyncMark.tsx'));

export default function Mark(): JSX.Element {
  const aside = (): number => openCampaign()?.snapshot().replay.setAside.length ?? 0;
  return (
    <a class="mark" href="#/share">
      <Show when={openRow()?.link}>
        <SyncMark />
      </Show>
      <Show when={aside() > 0}>
        <span class="badge warn">{plural(aside(), 'step')} set aside</span>
      </Show>
    </a>
  );
}
