import { Show, type JSX, type ParentProps } from 'solid-js';
import type { CampaignCommand } from '../../../../campaign/state.ts';
import { Disclosure } from '../../../parts/Page.tsx';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import { useSheet } from '../context.ts';

/** The folded form with which the player sets a step's result by hand. `clear` drops its draft. */
export function Overrule(
  props: ParentProps<{ command: CampaignCommand; open?: boolean; onClose: () => void; clear: () => void }>,
): JSX.Element {
  const { live, editable } = useSheet();
  const apply = async (): Promise<void> => {
    if (!(await live.act(props.command))) return;
    props.clear();
    props.onClose();
  };
  return (
    <Show when={editable()}>
      <Disclosure summary="Set it by hand" open={props.open}>
        {props.children}
        <SubmitButton class="primary" onClick={apply}>
          Use this
        </SubmitButton>
        <small>The log will say that you set it.</small>
      </Disclosure>
    </Show>
  );
}
