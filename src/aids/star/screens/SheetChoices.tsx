import { Show, type ComponentProps, type JSX, type ParentProps } from 'solid-js';
import { Working } from '../../../ui/parts/Working.tsx';
import { isOver } from '../rules/secrets.ts';
import type { MatchProps } from './props.ts';

/** A sheet's controls. On paper, and once the game is over, what was chosen stands in their place. */
export function SheetChoices(
  props: ParentProps<MatchProps & { chosen: ComponentProps<typeof Working>['lines'] }>,
): JSX.Element {
  return (
    <>
      <Show when={!isOver(props.live.state())}>
        <div class="stack no-print">{props.children}</div>
      </Show>
      <div classList={{ 'print-only': !isOver(props.live.state()) }}>
        <Working lines={props.chosen} />
      </div>
    </>
  );
}
