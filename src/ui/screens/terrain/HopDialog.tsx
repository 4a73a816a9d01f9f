import { For, Show, type JSX } from 'solid-js';
import type { Going } from '../../../ocs/terrain/hop-cost.ts';
import type { PricedHop } from '../../../ocs/terrain/route-cost.ts';
import { hopWorking, overrunText } from '../../../ocs/terrain/route-words.ts';
import type { Hop, Mark } from '../../../ocs/terrain/route.ts';
import { terrainsOfKind, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { Segmented, Select, Toggle, type Option } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';

const TRAINBUSTING: readonly Option<Mark | undefined>[] = [
  { value: undefined, label: 'None' },
  { value: 'near-trainbusting', label: 'Next to the marker' },
  { value: 'trainbusting', label: 'Marked hex' },
];

/** Everything about the move into one hex. */
export function HopDialog(props: {
  number: number;
  going: Going;
  priced: PricedHop;
  onChange: (hop: Hop) => void;
  onRemove: () => void;
  onClose: () => void;
}): JSX.Element {
  const hop = (): Hop => props.priced.hop;
  const change = (changes: Partial<Hop>): void => props.onChange({ ...hop(), ...changes });
  const has = (mark: Mark): boolean => hop().marks.includes(mark);
  const swapMark = (old?: Mark, next?: Mark): void =>
    change({ marks: [...hop().marks.filter((mark) => mark !== old), ...(next ? [next] : [])] });
  const trainbusting = (): Mark | undefined =>
    hop().marks.find((mark) => TRAINBUSTING.some(({ value }) => value === mark));
  const choices = (kind: 'road' | 'hexside'): Option<Terrain | undefined>[] => [
    { value: undefined, label: 'None' },
    ...terrainsOfKind(props.going.tables, kind).map((value) => ({ value, label: value.name })),
  ];
  return (
    <Dialog title={`Hex ${props.number}`} onClose={props.onClose}>
      <p role="status">
        <span class="big">{props.priced.cost.value?.printed ?? '?'}</span>{' '}
        <small>{hopWorking(props.priced)}</small>
      </p>
      <fieldset class="field">
        <legend>In the hex (the dearest counts)</legend>
        <div class="terrain-pad">
          <For each={terrainsOfKind(props.going.tables, 'hex')}>
            {(terrain) => {
              const there = (): boolean => hop().hex.includes(terrain);
              const others = (): Terrain[] => hop().hex.filter((other) => other !== terrain);
              return (
                <button
                  type="button"
                  aria-pressed={there()}
                  onClick={() => change({ hex: there() ? others() : [...others(), terrain] })}
                >
                  {terrain.name}
                </button>
              );
            }}
          </For>
        </div>
      </fieldset>
      <div class="fields">
        <Select
          label="Hexside crossed"
          options={choices('hexside')}
          value={hop().hexside}
          onChange={(hexside) => change({ hexside })}
        />
        <Select
          label="Road followed"
          options={choices('road')}
          value={hop().road}
          onChange={(road) => change({ road })}
        />
      </div>
      <Segmented
        label="Trainbusting"
        options={TRAINBUSTING}
        value={trainbusting()}
        onChange={(mark) => swapMark(trainbusting(), mark)}
      />
      <Show when={hop().hexside?.bridged}>
        <Toggle
          label="Engineer bridge"
          hint="An HQ or engineer in Combat Mode is on either bank."
          checked={has('engineer')}
          onChange={(on) => swapMark('engineer', on ? 'engineer' : undefined)}
        />
      </Show>
      <Show when={props.priced.overrun}>
        {(check) => (
          <Toggle
            label="Overrun this hex"
            hint={overrunText(props.going.tables, check())}
            checked={has('overrun')}
            onChange={(on) => swapMark('overrun', on ? 'overrun' : undefined)}
          />
        )}
      </Show>
      <div class="row spread">
        <button type="button" class="danger" onClick={() => props.onRemove()}>
          Remove this hex
        </button>
        <button type="button" class="primary" onClick={() => props.onClose()}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
