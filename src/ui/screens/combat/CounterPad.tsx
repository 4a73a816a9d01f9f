import { For, Index, Show, untrack, type JSX } from 'solid-js';
import { range } from '../../../kernel/lists.ts';
import { parseCounter, parseUnits, UNIT_LIMITS, unitsText } from '../../../ocs/combat/unit-notation.ts';
import type { Unit } from '../../../ocs/combat/units.ts';
import type { Side } from '../../../ocs/side.ts';
import { useCharts } from '../../game/charts.ts';
import { attempt } from '../../parts/attempt.ts';
import { complain } from '../../parts/Toast.tsx';
import type { Entry } from './entry.ts';
import { createKeys } from './keys.ts';
import { Digits, Figure, Key, Strip } from './Pad.tsx';
import { SavedStacks } from './SavedStacks.tsx';
import type { Shelves } from './shelf.ts';
import { UnitChip } from './UnitChip.tsx';

/** Words of the unit notation. A counter has one of each `kind` at most. */
const MARKS = [
  { word: 'armor', kind: 'class', text: 'Armor' },
  { word: 'mech', kind: 'class', text: 'Mech' },
  { word: 'heavy', kind: 'anti-tank', text: 'Heavy AT' },
  { word: 'dg', kind: 'mode', text: 'DG' },
  ...range(2, 4).map((steps) => ({ word: `steps${steps}`, kind: 'steps', text: `${steps} steps` })),
];
const RATINGS = range(0, UNIT_LIMITS.ar);

/** Adds counters to the stack in hand: its strength, any marks, and then its action rating. */
export function CounterPad(props: {
  entry: Entry;
  shelves: Shelves;
  side: Side;
  units: readonly Unit[];
  /** A key at the end of the shelf. */
  beside?: JSX.Element;
  /** `whole` is for a saved stack. */
  onAdd: (units: readonly Unit[], whole?: boolean) => void;
  /** Enter with nothing typed. Says whether it did anything. */
  onDone: () => boolean;
}): JSX.Element {
  const entry = untrack(() => props.entry);
  const { unitRules } = useCharts();
  const keys = createKeys(entry, 'counter');
  const marks = (): typeof MARKS => MARKS.filter(({ word }) => entry.get('marks')?.split(' ').includes(word));
  const toggle = (mark: (typeof MARKS)[number]): void => {
    const next = [
      ...marks().filter(({ kind }) => kind !== mark.kind),
      ...(marks().includes(mark) ? [] : [mark]),
    ];
    entry.set({ marks: next.map(({ word }) => word).join(' ') });
  };
  const add = (text: string): boolean => {
    const { value, error } = attempt(() => parseCounter(unitRules, `${text} ${entry.get('marks') ?? ''}`));
    if (value) {
      props.onAdd([value]);
      entry.set({ counter: undefined, marks: undefined });
    } else complain(entry.get('counter') ? error : 'Key in the counter’s strength first.');
    return true;
  };
  const unitsIn = (text = ''): Unit[] => attempt(() => parseUnits(unitRules, text)).value ?? [];
  return (
    <>
      <SavedStacks
        shelves={props.shelves}
        side={props.side}
        kind="units"
        beside={props.beside}
        current={props.units.length > 0 ? { units: unitsText(unitRules, props.units) } : undefined}
        onPick={({ units }) => props.onAdd(unitsIn(units), true)}
      >
        <Index each={props.shelves.of(props.side.id).recent}>
          {(text) => (
            <Show when={unitsIn(text())[0]}>
              {(unit) => <UnitChip verb="Add" unit={unit()} onClick={() => props.onAdd([unit()])} />}
            </Show>
          )}
        </Index>
      </SavedStacks>
      <div class="desk-adding">
        <Figure
          keys={keys}
          id="counter"
          label="Counter"
          onEnter={() => (entry.get('counter') ? add(entry.get('counter') ?? '') : props.onDone())}
        />
        <Strip
          label="Action rating"
          short="AR"
          values={RATINGS}
          onPick={(ar) => add(`${entry.get('counter') ?? ''}-${ar}`)}
        />
      </div>
      <Digits keys={keys}>
        <For each={MARKS}>
          {(mark) => (
            <Key
              class={`desk-word ${mark.word}`}
              pressed={marks().includes(mark)}
              onPress={() => toggle(mark)}
            >
              {mark.text}
            </Key>
          )}
        </For>
      </Digits>
    </>
  );
}
