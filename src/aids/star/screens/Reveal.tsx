import { createSignal, Show, type JSX } from 'solid-js';
import { Confirm } from '../../../ui/parts/Confirm.tsx';
import { reveal } from '../rules/commands.ts';
import type { Secret } from '../rules/events.ts';
import type { MatchProps } from './props.ts';

/** Shows a secret to both players. It asks first, as undo cannot make anyone forget. */
export function Reveal(props: MatchProps & { secret: Secret; label: string }): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <Show when={!props.live.state().revealed.has(props.secret)}>
      <button type="button" class="no-print" onClick={() => setAsking(true)}>
        {props.label}
      </button>
      <Show when={asking()}>
        <Confirm
          title={props.label}
          action="Show them"
          task={() => props.live.dispatch(reveal(props.secret))}
          onClose={() => setAsking(false)}
        >
          Both players will see the {props.secret}, which then cannot be changed. Go on only if you both
          agree.
        </Confirm>
      </Show>
    </Show>
  );
}
