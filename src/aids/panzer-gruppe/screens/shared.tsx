import { Show, type JSX } from 'solid-js';
import type { Live } from '../../../ui/parts/live.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Game } from '../rules/game.ts';
import type { Supply } from '../rules/vocabulary.ts';
import { SUPPLY_NAMES } from '../rules/words.ts';

export interface GameProps {
  live: Live<GameEvent, Game>;
}

/** Nothing for a unit in full supply, so that the others stand out. */
export function SupplyBadge(props: { supply: Supply }): JSX.Element {
  return (
    <Show when={props.supply !== 'supplied'}>
      <span class={`badge ${props.supply === 'low' ? 'warn' : 'bad'}`}>{SUPPLY_NAMES[props.supply]}</span>
    </Show>
  );
}
