import { Show, type JSX } from 'solid-js';
import { ConfirmButton } from '../../../ui/parts/Confirm.tsx';
import { reveal } from '../rules/commands.ts';
import type { Secret } from '../rules/events.ts';
import type { MatchProps } from './props.ts';

/** Shows a secret to both players. It asks first, as undo cannot make anyone forget. */
export function Reveal(props: MatchProps & { secret: Secret; label: string }): JSX.Element {
  return (
    <Show when={!props.live.state().revealed.has(props.secret)}>
      <ConfirmButton
        text={props.label}
        title={props.label}
        action="Show them"
        task={() => props.live.dispatch(reveal(props.secret))}
      >
        Both players will see the {props.secret}, which then cannot be changed. Go on only if you both agree.
      </ConfirmButton>
    </Show>
  );
}
