import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { allowanceText } from '../../../campaign/allowances/events.ts';
import {
  allowanceOn,
  MAX_PAX,
  settleAllowance,
  spendAllowance,
  unusedAllowance,
} from '../../../campaign/allowances/allowances.ts';
import { InputError } from '../../../kernel/errors.ts';
import { monthText } from '../../../ocs/calendar.ts';
import type { CampaignCommand } from '../../../campaign/state.ts';
import type { Figure, Side } from '../../../ocs/side.ts';
import { numberWithin } from '../../parts/bounds.ts';
import { CommandForm } from '../../parts/CommandForm.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { TextField } from '../../parts/Field.tsx';
import { useSheet } from './context.ts';
import { Step } from './Step.tsx';

interface Props {
  side: Side;
  figure: Figure;
}

/** It starts empty, as any figure would be a guess at the rate. */
function PaxDialog(props: Props & { left: number; onClose: () => void }): JSX.Element {
  const { live, turn } = useSheet();
  const [typed, setTyped] = createSignal('');
  const command = (): CampaignCommand => {
    const pax = numberWithin(typed(), { min: 0, max: MAX_PAX });
    if (pax === undefined) throw new InputError('bad-number', `Give a whole number from 0 to ${MAX_PAX}.`);
    return settleAllowance(turn(), props.side, props.figure, pax);
  };
  return (
    <Dialog title={`${props.figure.name}: ${props.left} unused`} onClose={props.onClose}>
      <CommandForm live={live} submit="Add to the stock" command={command} onDone={props.onClose}>
        <p>{props.figure.unusedToPax}</p>
        <TextField
          label="Pax that they give"
          inputMode="numeric"
          autofocus
          value={typed()}
          onInput={setTyped}
        />
      </CommandForm>
    </Dialog>
  );
}

/** A monthly allowance that is counted down. */
export default function AllowanceRow(props: Props): JSX.Element {
  const { campaign, record, turn, editable, act } = useSheet();
  const now = createMemo(() => allowanceOn(campaign(), record(), props.side, props.figure));
  const unused = createMemo(() => editable() && unusedAllowance(campaign(), props.side, props.figure));
  return (
    <Step title={props.figure.name}>
      <div class="row spread">
        <p class="caps">
          <span>
            <b class="figure">{now().left}</b> {now().left < now().total && `left of ${now().total} `}
            {props.figure.unit}
          </span>
        </p>
        <Show when={editable() && now().left > 0}>
          <button
            type="button"
            class="no-print"
            onClick={() => act(spendAllowance(turn(), props.side, props.figure))}
          >
            Use one
          </button>
        </Show>
      </div>
      <Show when={now().settled}>{(settled) => <small>{allowanceText(settled())}.</small>}</Show>
      <Show when={unused()}>
        {(rest) => (
          <div class="row spread no-print">
            <small>
              {rest().left} unused in {monthText(`${rest().month}-01`)}
            </small>
            <DialogButton text="Take Pax">
              {(close) => (
                <PaxDialog side={props.side} figure={props.figure} left={rest().left} onClose={close} />
              )}
            </DialogButton>
          </div>
        )}
      </Show>
    </Step>
  );
}
