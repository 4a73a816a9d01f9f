import { createResource, ErrorBoundary, Show, Suspense, untrack, type JSX } from 'solid-js';
import { messageOf } from '../../../kernel/errors.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import type { GridSpot } from '../../parts/grid-editing.ts';
import { Notice } from '../../parts/Page.tsx';
import type { LiveCampaign } from '../campaign.ts';
import { filesInForce } from './correct.ts';
import { CorrectForm } from './CorrectForm.tsx';
import { editableGrid } from './editable-grid.ts';
import './corrections.css';

export default function CorrectDialog(props: {
  live: LiveCampaign;
  spot: GridSpot;
  onClose: () => void;
}): JSX.Element {
  const { live, spot } = untrack(() => ({ ...props }));
  const campaign = untrack(live.state);
  const [grid] = createResource(async () => editableGrid(await filesInForce(campaign.game), campaign, spot));
  return (
    <Dialog title={`Correct: ${spot.grid.title}`} onClose={props.onClose}>
      <ErrorBoundary fallback={(error: unknown) => <Notice tone="error">{messageOf(error)}</Notice>}>
        <Suspense fallback={<p class="muted">Loading the table…</p>}>
          <Show when={grid()} keyed>
            {(loaded) => <CorrectForm live={live} spot={spot} grid={loaded} onClose={props.onClose} />}
          </Show>
        </Suspense>
      </ErrorBoundary>
    </Dialog>
  );
}
