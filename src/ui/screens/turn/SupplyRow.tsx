import { createMemo, Index, lazy, Show, type JSX } from 'solid-js';
import { situationOf } from '../../../campaign/state.ts';
import { reworkSupply, rollSupply, supplyOf } from '../../../campaign/supply.ts';
import { sideTopic } from '../../../campaign/words.ts';
import { rules } from '../../../data/rules.ts';
import type { Side } from '../../../ocs/side.ts';
import { supplyPoints, supplyStatus } from '../../../ocs/supply/supply.ts';
import { statusText, supplyCautions } from '../../../ocs/supply/words.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Dice } from '../../parts/Dice.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';
import { Scheduled } from './Scheduled.tsx';
import { Changed, HowBadge, Step, Unrolled } from './Step.tsx';

const SupplyDialog = lazy(() => import('./dialogs/SupplyDialog.tsx'));
const DicePad = lazy(async () => ({ default: (await import('../../parts/DiceEntry.tsx')).DicePad }));

const { game } = rules;

export function SupplyRow(props: { side: Side }): JSX.Element {
  const { record, turn, act } = useSheet();
  const title = (): string => sideTopic(rules, props.side, 'supply');
  const event = createMemo(() => supplyOf(record(), props.side));
  const status = createMemo(() => {
    const { value, steps } = supplyStatus(game, props.side, situationOf(record(), props.side));
    return event() ?? { status: value, terms: steps };
  });
  const cautions = (): string[] => {
    const roll = event()?.roll;
    const cell = roll && supplyPoints(props.side, record().settings.options, status().status, roll.total);
    return event()?.how === 'overruled'
      ? []
      : supplyCautions(status().terms, cell?.sp === event()?.sp ? cell?.other : undefined);
  };
  const typed = (close: () => void): JSX.Element => (
    <Dialog title={`${title()}: your two dice`} onClose={close}>
      <DicePad
        label={title()}
        count={2}
        onRoll={(roll) => {
          act(rollSupply(turn(), props.side, roll));
          close();
        }}
      />
    </Dialog>
  );
  return (
    <Step title={title()} details={(close) => <SupplyDialog side={props.side} onClose={close} />}>
      <Show
        when={event()}
        fallback={
          <Unrolled
            label={title().toLowerCase()}
            onRoll={() => act(rollSupply(turn(), props.side))}
            typed={typed}
          />
        }
      >
        {(result) => (
          <p class="result">
            <Show when={result().roll}>{(roll) => <Dice roll={roll()} />}</Show>
            <b class="big">{result().sp} SP</b>
            <HowBadge how={result().how} />
          </p>
        )}
      </Show>
      <Scheduled side={props.side} kinds={['sp']} />
      <small>{statusText(game, props.side, status().status, status().terms)}</small>
      <Index each={cautions()}>{(text) => <Notice tone="warn">{text()}</Notice>}</Index>
      <Changed about={(change) => change.event === event()}>
        <button type="button" onClick={() => act(reworkSupply(turn(), props.side))}>
          Work it out again with the same dice
        </button>
      </Changed>
    </Step>
  );
}
