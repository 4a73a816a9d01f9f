import { createMemo, For, Index, Show, untrack, type JSX } from 'solid-js';
import { canRestore, restoreLoss } from '../../../../campaign/forces/rebuilds.ts';
import { damageText, forcesText } from '../../../../campaign/forces/words.ts';
import { entriesOf } from '../../../../campaign/forces/entries.ts';
import { groupBy } from '../../../../kernel/lists.ts';
import { unitName } from '../../../../ocs/arrivals/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { useSheet } from '../../turn/context.ts';
import type { LiveForces } from '../live-forces.ts';
import { Emergency } from '../Emergency.tsx';
import { Overspent } from '../Stock.tsx';
import { SheetForces } from './SheetForces.tsx';

function Uses(props: { forces: LiveForces }): JSX.Element {
  const game = useGame();
  const { record, editable } = useSheet();
  const forces = untrack(() => props.forces);
  const used = (): string[] =>
    entriesOf(record(), forces.tables.side)
      .filter(({ act }) => ['release', 'decline', 'rebuild'].includes(act))
      .map((entry) => forcesText(game, entry));
  const restorable = createMemo(() =>
    groupBy(
      forces.ledger().losses.filter((loss) => canRestore(forces.ledger(), loss)),
      (loss) => `${damageText(loss)} ${unitName(loss.unit)}`,
    ),
  );
  const restore = (name: string): void =>
    forces.act(restoreLoss(forces.ledger(), restorable().get(name)?.[0]?.id ?? ''));
  return (
    <div class="forces-note">
      <Index each={used()}>{(text) => <p class="user-text">{text()}</p>}</Index>
      <Show when={editable()}>
        <Overspent stock={forces.ledger().stock} />
      </Show>
      <Show when={editable() && forces.ledger().keeps.pool}>
        <Emergency forces={forces} />
      </Show>
      <Show when={editable() && restorable().size > 0}>
        <div class="row no-print">
          <For each={[...restorable().keys()]}>
            {(name) => (
              <button type="button" onClick={() => restore(name)}>
                Restore {name}
              </button>
            )}
          </For>
        </div>
      </Show>
    </div>
  );
}

/** Under the turn sheet's repl roll: what must be used this turn, and what has been. */
export default function ReplsToUse(props: { side: Side }): JSX.Element {
  return <SheetForces side={props.side}>{(forces) => <Uses forces={forces} />}</SheetForces>;
}
