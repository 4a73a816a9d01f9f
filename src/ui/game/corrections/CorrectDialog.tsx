import { createResource, Show, untrack, type JSX } from 'solid-js';
import { Dialog } from '../../parts/Dialog.tsx';
import type { GridSpot } from '../../parts/grid-editing.ts';
import { Loading } from '../../parts/Loading.tsx';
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
      <Loading text="Loading the table…">
        <Show when={grid()} keyed>
          {(loaded) => <CorrectForm live={live} spot={spot} grid={loaded} onClose={props.onClose} />}
        </Show>
      </Loading>
    </Dialog>
  );
}
