import { For, Show, untrack, type JSX } from 'solid-js';
import { awaitsWeather, resultOf, type TableSlot } from '../../../../campaign/steps/slots.ts';
import { situationOf } from '../../../../campaign/state.ts';
import { rollText, type Roll } from '../../../../kernel/dice.ts';
import { unique } from '../../../../kernel/lists.ts';
import { capitalised, signed } from '../../../../kernel/text.ts';
import type { Game } from '../../../../ocs/game.ts';
import { setName } from '../../../../ocs/maps.ts';
import { periodLabel } from '../../../../ocs/periods.ts';
import type { Situation, Term } from '../../../../ocs/situation.ts';
import { stepGrid } from '../../../../ocs/steps/grids.ts';
import { cellRead, unrolled, type Outcome } from '../../../../ocs/steps/outcome.ts';
import { rollModifiers, statusTerms } from '../../../../ocs/steps/status.ts';
import { isByHand, sideOf, type Step } from '../../../../ocs/steps/step.ts';
import { readingsOf, resultText } from '../../../../ocs/steps/words.ts';
import { termLabel } from '../../../../ocs/terms.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Readings } from '../../../game/Readings.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { TableEntry } from './TableEntry.tsx';

interface Line {
  readonly label: string;
  readonly value: string | number;
}

function workingLines(
  game: Game,
  step: Step,
  situation: Situation,
  outcome: Outcome & { roll: Roll | null },
): Line[] {
  const { terms, status, modifiers, modifiedRoll, roll } = outcome;
  const side = sideOf(game, step);
  const period = step.status ? `, ${periodLabel(step.status, situation.turn)}` : '';
  const line = (term: Term): Line => ({
    label: capitalised(termLabel(game, side, term)) + (term.rule === 'set' ? period : ''),
    value: signed(term.value),
  });
  const idleFocus =
    step.status?.focusBonus !== undefined &&
    ![...terms, ...statusTerms(game, step, situation)].some(({ rule }) =>
      ['focus', 'standing'].includes(rule),
    );
  const focus = `${side?.focus?.name ?? ''} on ${setName(game, situation.focus ?? '')}, which does not count`;
  return [
    ...terms.map(line),
    ...(idleFocus ? [{ label: focus, value: signed(0) }] : []),
    ...(status === null ? [] : [{ label: capitalised(`${step.name} status`), value: status }]),
    ...(roll ? [{ label: 'Roll', value: rollText(roll) }] : []),
    ...modifiers.map(line),
    ...(modifiedRoll === null || modifiers.length === 0
      ? []
      : [{ label: 'Modified roll', value: modifiedRoll }]),
  ];
}

/** Any step's table, the working that leads into it, and its result by hand. */
export default function TableDialog(props: { slot: TableSlot; onClose: () => void }): JSX.Element {
  const game = useGame();
  const { record } = useSheet();
  const slot = untrack(() => props.slot);
  const { step } = slot;
  const situation = situationOf(record(), sideOf(game, step));
  const event = resultOf(record(), slot);
  const waits = !event && awaitsWeather(record(), slot);
  const outcome = event ?? {
    ...unrolled(game, step, situation),
    modifiers: rollModifiers(game, step, situation),
    roll: null,
  };
  const lines = workingLines(game, step, situation, outcome);
  const { notes = [], ...grid } = stepGrid(game, step, situation.options);
  const readings = (): number[] =>
    unique([
      ...step.readings,
      ...(step.allocation && outcome.allocation.length > 0 ? step.allocation.readings : []),
      ...readingsOf(game, step, situation, outcome),
    ]);
  return (
    <Dialog title={step.title} onClose={props.onClose}>
      <Show when={!isByHand(step)}>
        <p classList={{ big: step.kind !== 'extra' }}>{event && capitalised(resultText(step, event))}</p>
        <Show when={!waits} fallback={<p>The weather shifts this roll, so it comes first.</p>}>
          <Show when={lines.length > 0}>
            <Working lines={lines} />
          </Show>
        </Show>
        <GridTable
          grid={grid}
          wordy={step.kind === 'extra'}
          lit={waits ? undefined : cellRead(step, situation.turn, outcome)}
        />
        <Readings numbers={readings()} />
      </Show>
      <div>
        <Show when={notes.length > 0}>
          <Disclosure summary="The table's notes">
            <For each={notes}>{(note) => <small>{note}</small>}</For>
          </Disclosure>
        </Show>
        <TableEntry slot={slot} onClose={props.onClose} />
      </div>
    </Dialog>
  );
}
