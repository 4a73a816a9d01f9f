// Tapping a cell. The dialog stands outside the screen, which a correction draws afresh.
import { createSignal, onCleanup, Show, Suspense, type JSX } from 'solid-js';
import { cellMark } from '../../../ocs/corrections/mark.ts';
import type { Game } from '../../../ocs/game.ts';
import type { GridEditing, GridSpot } from '../../parts/grid-editing.ts';
import { lazy } from '../../parts/lazy.ts';
import { openCampaign } from '../campaign.ts';

const CorrectDialog = lazy(() => import('./CorrectDialog.tsx'));

const [spot, setSpot] = createSignal<GridSpot>();

/** The tables of a played turn are only read. */
export const editingOf = (game: Game): GridEditing => ({
  mark: (grid, row, column) => cellMark(game, grid, row, column),
  isOpen: () => {
    const current = openCampaign()?.state().current;
    return current?.game === game && !current.closed;
  },
  pasteLink: ({ origin, rows }) =>
    origin && !rows[0]?.figures
      ? `#/paste?table=${origin.table}${origin.part ? `&part=${origin.part}` : ''}`
      : undefined,
  edit: setSpot,
  corrected: spot,
});

export function CorrectionHost(): JSX.Element {
  const close = (): void => setSpot(undefined);
  onCleanup(close);
  return (
    <Suspense>
      <Show when={spot()} keyed>
        {(tapped) => (
          <Show when={openCampaign()} keyed>
            {(live) => <CorrectDialog live={live} spot={tapped} onClose={close} />}
          </Show>
        )}
      </Show>
    </Suspense>
  );
}
