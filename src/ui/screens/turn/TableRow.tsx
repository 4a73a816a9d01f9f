import { createMemo, For, Index, Show, Suspense, type JSX } from 'solid-js';
import type { TableEvent } from '../../../campaign/events.ts';
import { keepsForces } from '../../../campaign/forces/entries.ts';
import {
  awaitsWeather,
  resultOf,
  stepKey,
  tableSlots,
  type TableSlot,
} from '../../../campaign/steps/slots.ts';
import { recordsBefore, situationOf } from '../../../campaign/state.ts';
import { rollSlot } from '../../../campaign/steps/roll.ts';
import { overruleSlot } from '../../../campaign/steps/overrule.ts';
import { stepTopic } from '../../../campaign/words.ts';
import type { Side } from '../../../ocs/side.ts';
import { stepCorrections } from '../../../ocs/corrections/marks.ts';
import { unrolled } from '../../../ocs/steps/outcome.ts';
import { isByHand, lacksMaps, stepsOfKind, type StepKind } from '../../../ocs/steps/step.ts';
import { cautionTexts, resultText, workingTexts } from '../../../ocs/steps/words.ts';
import { Corrected } from '../../game/corrections/Corrected.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Caution } from './Caution.tsx';
import { useSheet } from './context.ts';
import { entryOf } from './entry.ts';
import { Rework, RollSlots } from './RollSlots.tsx';
import { Scheduled } from './arrivals/Scheduled.tsx';
import { Changed, IfOpen, Step } from './Step.tsx';
import { TableResult } from './TableResult.tsx';

const TableDialog = lazy(() => import('./dialogs/TableDialog.tsx'));
const ReplsToUse = lazy(() => import('../forces/sheet/ReplsToUse.tsx'));

/** The points of the order of arrival that are shown with a roll of each kind. */
const SCHEDULED: Readonly<Record<StepKind, readonly string[]>> = {
  supply: ['sp'],
  repls: ['pax', 'eq', 'truck'],
  extra: [],
};

/** The buttons of a step that we have no table for. */
function ByHand(props: { slot: TableSlot; title: string }): JSX.Element {
  const { campaign, record, turn, act } = useSheet();
  const last = (): TableEvent | undefined => {
    const before = recordsBefore(campaign(), record()).at(-1);
    return before && resultOf(before, props.slot);
  };
  return (
    <div class="row no-print">
      <DialogButton class="step-roll" text="Enter" label={`Enter ${props.title.toLowerCase()}`}>
        {(close) => <TableDialog slot={props.slot} onClose={close} />}
      </DialogButton>
      <Show when={last()}>
        {(was) => (
          <button
            type="button"
            class="quiet"
            onClick={() => act(overruleSlot(turn(), props.slot, entryOf(props.slot.step, was())))}
          >
            {resultText(props.slot.step, was())} again
          </button>
        )}
      </Show>
    </div>
  );
}

function TableRow(props: { side?: Side; slot: TableSlot }): JSX.Element {
  const game = useGame();
  const { campaign, record, turn } = useSheet();
  const step = createMemo(() => props.slot.step);
  const title = (): string => stepTopic(game, step()) + (props.slot.nth > 0 ? ', second roll' : '');
  const event = createMemo(() => resultOf(record(), props.slot));
  const situation = createMemo(() => situationOf(record(), props.side));
  const outcome = createMemo(() => event() ?? unrolled(game, step(), situation()));
  const waits = (): boolean => !event() && awaitsWeather(record(), props.slot);
  const cautions = (): string[] =>
    event()?.how === 'overruled' ? [] : cautionTexts(game, step(), situation(), outcome());
  // What belongs to the side's supply or repls as a whole goes with its first roll of that kind.
  const owner = (): Side | undefined =>
    props.side && props.slot.nth === 0 && stepsOfKind(props.side, step().kind)[0] === step()
      ? props.side
      : undefined;
  const Also = (): JSX.Element => (
    <Show when={owner()}>{(side) => <Scheduled side={side()} kinds={SCHEDULED[step().kind]} />}</Show>
  );
  const Open = (): JSX.Element => (
    <Show
      when={!lacksMaps(game, step(), situation())}
      fallback={
        <p class="muted">No roll: no map set is full or short-sheeted, so your scenario's rules apply.</p>
      }
    >
      <IfOpen>
        <Show when={!isByHand(step())} fallback={<ByHand slot={props.slot} title={title()} />}>
          <Show when={!waits()} fallback={<p class="muted">Waits for the weather.</p>}>
            <RollSlots title={title()} slots={[props.slot]} command={rollSlot(turn(), props.slot)} />
          </Show>
        </Show>
      </IfOpen>
    </Show>
  );
  return (
    <Step title={title()} details={(close) => <TableDialog slot={props.slot} onClose={close} />}>
      <Show
        when={event()}
        fallback={
          <>
            <Open />
            <Also />
            <Index each={waits() ? [] : workingTexts(game, step(), outcome())}>
              {(text) => <small>{text()}</small>}
            </Index>
          </>
        }
      >
        {(result) => (
          <TableResult step={step()} event={result()}>
            <Also />
          </TableResult>
        )}
      </Show>
      <Corrected
        texts={event()?.how === 'overruled' ? [] : stepCorrections(game, step(), turn(), outcome())}
      />
      <Caution about={title()} text={cautions().join(' ')} />
      <Show when={step().kind === 'repls' && event() && owner()}>
        {(side) => (
          <Show when={keepsForces(campaign(), side())}>
            <Suspense>
              <ReplsToUse side={side()} />
            </Suspense>
          </Show>
        )}
      </Show>
      <Rework title={title()} slot={props.slot} />
      <Show when={props.slot.nth === 0}>
        <Changed about={(change) => change.event.type === 'forces' && change.step === stepKey(step())} />
      </Show>
    </Step>
  );
}

/** A row for each roll that the turn calls for of one side, or without a side of the game. */
export function TableRows(props: { side?: Side }): JSX.Element {
  const game = useGame();
  const { campaign, record } = useSheet();
  const slots = createMemo(() => tableSlots(campaign(), record(), props.side));
  return (
    <For each={(props.side ?? game).steps}>
      {(step) => {
        const nths = (): number[] => {
          const due = slots().flatMap((slot) => (slot.step === step ? slot.nth : []));
          return due.length === 0 && lacksMaps(game, step, situationOf(record())) ? [0] : due;
        };
        return <For each={nths()}>{(nth) => <TableRow side={props.side} slot={{ step, nth }} />}</For>;
      }}
    </For>
  );
}
