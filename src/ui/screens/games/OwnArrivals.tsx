import type { JSX } from 'solid-js';
import { applyEdits } from '../../../ocs/corrections/apply.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import { loadGame } from '../../../ocs/load-game.ts';
import type { Side } from '../../../ocs/side.ts';
import { Page } from '../../parts/Page.tsx';
import { PasteEditor } from '../correct-arrivals/PasteEditor.tsx';
import '../correct-arrivals/correct-arrivals.css';

/** Pasting a side's order of arrival into the player's own game. */
export function OwnArrivals(props: {
  id: string;
  files: GameFiles;
  game: Game;
  side: Side;
  onTake: (edits: readonly Edit[]) => void;
}): JSX.Element {
  return (
    <Page title="Paste an order of arrival" lead={props.game.name}>
      <PasteEditor
        owner={props.id}
        tables={{ game: props.game, files: props.files, side: props.side, printed: props.game, earlier: [] }}
        preview={(edits) => loadGame(applyEdits(props.files, edits))}
        save={(edits) => props.onTake(edits)}
      />
    </Page>
  );
}
