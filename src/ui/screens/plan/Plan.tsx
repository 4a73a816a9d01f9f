import { Show, Suspense, type JSX } from 'solid-js';
import { isOpening } from '../../game/campaign.ts';
import { lazy } from '../../parts/lazy.ts';
import { Page } from '../../parts/Page.tsx';
import { Tabs, useViews } from '../../parts/Tabs.tsx';
import { Staged } from './Staged.tsx';
import './plan.css';

const PlanView = lazy(() => import('./PlanView.tsx'));

const VIEWS = [
  { value: 'weather', label: 'Weather' },
  { value: 'supply', label: 'Supply' },
  { value: 'timeline', label: 'Timeline' },
  { value: 'what-if', label: 'What if' },
  { value: 'luck', label: 'Luck' },
];

export default function Plan(): JSX.Element {
  const views = useViews(VIEWS);
  return (
    <Page
      title="Plan"
      actions={
        <div class="plan-tabs">
          <Tabs label="Plan views" {...views} />
        </div>
      }
    >
      <Show when={!isOpening()}>
        <Staged>
          <Suspense>
            <PlanView view={views.value ?? 'weather'} />
          </Suspense>
        </Staged>
      </Show>
    </Page>
  );
}
