import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { canAfford, restoreAircraft } from '../../../../campaign/forces/rebuilds.ts';
import { damageText, forcesText } from '../../../../campaign/forces/words.ts';
import { eventsOf } from '../../../../campaign/state.ts';
import { rules } from '../../../../data/rules.ts';
import { groupBy } from '../../../../kernel/lists.ts';
import { unitName } from '../../../../ocs/arrivals/words.ts';
import { useSheet } from '../../turn/context.ts';
import { createDesk } from '../desk.ts';
import { Emergency } from '../Emergency.tsx';
import { Overspent } from '../Stock.tsx';

/** Under the turn sheet's repl roll: what must be used this turn, and what has been. */
export default function ReplsToUse(): JSX.Element {
  const { live, record, editable } = useSheet();
  const desk = createDesk(live);
  const used = (): string[] =>
    eventsOf(record(), 'forces')
      .filter(({ act }) => ['release', 'decline', 'rebuild'].includes(act))
      .map((entry) => forcesText(rules, entry));
  const aircraft = createMemo(() =>
    groupBy(
      desk.ledger().losses.filter((loss) => loss.unit.kind === 'air' && canAfford(desk.ledger(), loss)),
      (loss) => `${damageText(loss)} ${unitName(loss.unit)}`,
    ),
  );
  const restore = (name: string): void =>
    desk.act(restoreAircraft(desk.ledger(), aircraft().get(name)?.[0]?.id ?? ''));
  return (
    <div class="forces-note">
      <Index each={used()}>{(text) => <p class="user-text">{text()}</p>}</Index>
      <Show when={editable()}>
        <Overspent stock={desk.ledger().stock} />
      </Show>
      <Show when={editable() && desk.ledger().keeps.pool}>
        <Emergency desk={desk} />
      </Show>
      <Show when={editable() && aircraft().size > 0}>
        <div class="row no-print">
          <For each={[...aircraft().keys()]}>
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
