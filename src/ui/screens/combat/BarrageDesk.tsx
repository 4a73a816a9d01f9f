import { createMemo, For, Show, untrack, type JSX, type ParentProps } from 'solid-js';
import { InputError } from '../../../kernel/errors.ts';
import { range } from '../../../kernel/lists.ts';
import { barrageChart, barrageGrid } from '../../../ocs/charts/barrage-words.ts';
import { readAnswers } from '../../../ocs/charts/fields.ts';
import { useCharts } from '../../game/charts.ts';
import { attempt } from '../../parts/attempt.ts';
import { numberWithin } from '../../parts/bounds.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Desk } from './Desk.tsx';
import type { Entry } from './entry.ts';
import { fieldInput } from './field-input.tsx';
import { createStrength } from './strength.ts';
import { createKeys } from './keys.ts';
import { Figure, Strip, SumPad } from './Pad.tsx';
import { Hedgehog, LineChoice, Switch } from './Switches.tsx';

const ON_THE_DESK = ['strength', 're', 'hedgehog', 'line', 'no-spotter'];
const MAX_STRENGTH = 999;
const RE = { min: 0, max: 99, decimals: true };
const ROWS = [
  { firer: 'artillery', label: 'Artillery', short: 'Guns at RE' },
  { firer: 'air', label: 'Aircraft', short: 'Air at RE' },
];

/** A barrage on the pad: its strength, and one tap for who fires at how much. An air strike fixes the `firer`. */
export function BarrageDesk(props: ParentProps<{ entry: Entry; firer?: string }>): JSX.Element {
  const entry = untrack(() => props.entry);
  const { barrageTable, combatTable } = useCharts();
  const chart = barrageChart(barrageTable, combatTable.maxHedgehog);
  // The last stands for every target that is larger still.
  const sizes = range(1, Math.max(...barrageTable.density.map(({ upToRe }) => upToRe ?? 0)) + 1);
  const keys = createKeys(entry, 'strength');
  const strength = createStrength(entry, 'strength');
  const re = (): number | undefined => numberWithin(entry.get('re'), RE);
  const answers = createMemo(() => {
    const read: Record<string, string | undefined> = {
      strength: String(strength().value?.valueOf()),
      re: String(re()),
      firer: props.firer,
    };
    return readAnswers(chart.fields, (id) => read[id] ?? entry.get(id));
  });
  const tried = createMemo(() =>
    attempt(() => {
      if (strength().value?.gt(MAX_STRENGTH))
        throw new InputError('bad-strength', `Give a strength of ${MAX_STRENGTH} at most.`);
      return strength().value && re() !== undefined ? chart.sheet(answers()) : undefined;
    }),
  );
  const others = createMemo(() =>
    answers().asked.filter(({ id }) => !ON_THE_DESK.includes(id) && !(id === 'firer' && props.firer)),
  );
  const unusual = (): number =>
    others().filter(({ id }) => (id === 'firer' ? answers().choice(id) === 'ship' : answers().number(id) > 0))
      .length;
  const clear = (): void => {
    entry.replace(props.firer ? { step: entry.get('step') ?? '' } : {});
    keys.go('strength');
  };
  return (
    <Desk
      entry={entry}
      chart={chart.id}
      table={barrageGrid(barrageTable)}
      sheet={tried().value}
      waiting={
        strength().error ??
        tried().error ??
        `Key in the strength, and tap the target’s RE, rounded up. A division or formation counts ${barrageTable.maxRePerFormation} at most.`
      }
      inputs={answers().values}
      next={() => ({})}
      pad={
        <>
          <For each={ROWS.filter(({ firer }) => firer === (props.firer ?? firer))}>
            {({ firer, label, short }) => (
              <Strip
                label={`${label}, by the target’s RE`}
                short={short}
                values={sizes}
                orMore
                value={answers().choice('firer') === firer ? re() : undefined}
                onPick={(size) => entry.set({ firer, re: size })}
              />
            )}
          </For>
          <SumPad
            keys={keys}
            onNext={() => keys.go(keys.active() === 're' ? 'strength' : 're')}
            onClear={clear}
          />
        </>
      }
    >
      {props.children}
      <div class="desk-row">
        <Figure keys={keys} id="strength" label="Barrage strength" bad={Boolean(strength().error)} />
        <Figure keys={keys} id="re" label="Target RE" bad={Boolean(entry.get('re')) && re() === undefined} />
      </div>
      <LineChoice query={entry} lines={barrageTable.lines} value={answers().choice('line')} />
      <div class="desk-row">
        <Switch query={entry} id="no-spotter" label="No spotter" />
        <Hedgehog query={entry} />
        <DialogButton
          class="quiet"
          text={
            <>
              More
              <Show when={unusual()}>
                {' '}
                <span class="badge warn">{unusual()}</span>
              </Show>
            </>
          }
        >
          {(close) => (
            <Dialog title="Barrage" onClose={close}>
              <div class="combat-fields">
                <For each={others()}>{(field) => fieldInput(field, answers, entry)}</For>
              </div>
              <small>{chart.use}</small>
            </Dialog>
          )}
        </DialogButton>
      </div>
    </Desk>
  );
}
