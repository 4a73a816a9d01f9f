import { Show, type JSX } from 'solid-js';
import { Notice } from '../../../ui/parts/Page.tsx';
import type { Secret } from '../rules/events.ts';
import { takenBack } from '../rules/secrets.ts';
import type { MatchProps } from './props.ts';

export function TakenBack(props: MatchProps & { secret: Secret }): JSX.Element {
  return (
    <Show when={takenBack(props.live.snapshot().replay, props.secret)}>
      <Notice tone="warn">
        In this match the {props.secret} were shown and then taken back, so a player may know the other’s.
      </Notice>
    </Show>
  );
}
