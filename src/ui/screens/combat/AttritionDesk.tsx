import { createMemo, For, Index, untrack, type JSX } from 'solid-js';
import { range } from '../../../kernel/lists.ts';
import { percent } from '../../../kernel/text.ts';
import { attritionGrid, attritionSheet, lossChance, stackName } from '../../../ocs/charts/attrition-words.ts';
import { parseStacks, stackText, type StarvingStack } from '../../../ocs/charts/attrition.ts';
import { useCharts } from '../../game/charts.ts';
import { attempt } from '../../parts/attempt.ts';
import { IconButton } from '../../parts/Icon.tsx';
import { Desk } from './Desk.tsx';
import type { Entry } from './entry.ts';
import { createKeys } from './keys.ts';
import { Figure, Key } from './Pad.tsx';

/** Every stack that is Out of Supply: one tap each, and one roll for all. */
export function AttritionDesk(props: { entry: Entry }): JSX.Element {
  const entry = untrack(() => props.entry);
  const { attritionTable } = useCharts();
  const large = attritionTable.largeStack.steps;
  const kinds = range(1, large).flatMap((steps) =>
    attritionTable.columns.map((ar) => ({ ar: Number(ar), steps, orMore: steps === large })),
  );
  const keys = createKeys(entry, 'stacks');
  const text = (): string => entry.get('stacks') ?? '';
  const read = createMemo(() => attempt(() => parseStacks(attritionTable, text())));
  const stacks = (): StarvingStack[] => read().value ?? [];
  const sheet = createMemo(() => attritionSheet(attritionTable, stacks()));
  const remove = (at: number): void =>
    entry.set({ stacks: stacks().toSpliced(at, 1).map(stackText).join(' ') });
  return (
    <Desk
      entry={entry}
      chart={attritionTable.id}
      table={attritionGrid(attritionTable)}
      sheet={sheet()}
      waiting={
        read().error ??
        'Tap each stack’s best AR and steps, counting its Out of Supply units only. DG does not lower the AR here.'
      }
      inputs={{ stacks: text() }}
      next={() => ({})}
      pad={
        <>
          <Figure keys={keys} id="stacks" label="Stacks, as AR/steps" bad={Boolean(read().error)} />
          <div class="desk-grid" role="group" aria-label="Add a stack">
            <For each={kinds}>
              {(stack) => (
                <Key
                  name={stackName(stack)}
                  onPress={() => entry.set({ stacks: `${text()} ${stackText(stack)}`.trim() })}
                >
                  <b>AR {stack.ar}</b>
                  <small>{stackName(stack).split(', ')[1]}</small>
                </Key>
              )}
            </For>
          </div>
        </>
      }
    >
      <ol class="desk-stacks">
        <Index each={stacks()}>
          {(stack, at) => (
            <li>
              <span>
                {at + 1}. {stackName(stack())}
              </span>
              <small>{percent(lossChance(attritionTable, stack()).probability)} to lose</small>
              <IconButton icon="close" label={`Remove stack ${at + 1}`} onClick={() => remove(at)} />
            </li>
          )}
        </Index>
      </ol>
    </Desk>
  );
}
