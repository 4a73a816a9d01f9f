import { createMemo, Show, type Accessor, type JSX } from 'solid-js';
import { matchNamed } from '../../kernel/names.ts';
import type { Side } from '../../ocs/side.ts';
import { optionsOf, Segmented } from '../parts/Choice.tsx';
import { useQuery } from '../parts/query.ts';
import { showsSide, usualSide } from './my-side.ts';

/** The one of `sides` that the address names, or else the one that this device shows. */
export function useChosenSide<S extends Side>(sides: Accessor<readonly S[]>): Accessor<S | undefined> {
  const query = useQuery();
  const chosen = createMemo(() => {
    const named = matchNamed(query.get('side') ?? '', sides());
    return named ?? sides().find(({ id }) => id === usualSide()) ?? sides()[0];
  });
  return chosen;
}

/** Absent where there is no choice. `drops` are the parameters that belong to one side. */
export function SideSwitch(props: {
  sides: readonly Side[];
  side: Side;
  drops?: readonly string[];
}): JSX.Element {
  const query = useQuery();
  const choose = (side: string): void =>
    query.set({ ...Object.fromEntries((props.drops ?? []).map((name) => [name, undefined])), side });
  const offered = (): Side[] => props.sides.filter(({ id }) => showsSide(id) || id === props.side.id);
  return (
    <Show when={offered().length > 1}>
      <div class="side-switch no-print">
        <Segmented
          label="Side"
          hideLabel
          options={optionsOf(offered())}
          value={props.side.id}
          onChange={choose}
        />
      </div>
    </Show>
  );
}
