import { Show, type JSX } from 'solid-js';
import type { Option } from '../../../ui/parts/Choice.tsx';
import type { Live } from '../../../ui/parts/live.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Game } from '../rules/game.ts';
import type { Supply } from '../rules/vocabulary.ts';
import { SUPPLY_NAMES } from '../rules/words.ts';

export interface GameProps {
  live: Live<GameEvent, Game>;
}

export function choices<Id extends string>(
  ids: readonly Id[],
  names: Record<Id, string | { name: string }>,
): Option<Id>[] {
  return ids.map((value) => {
    const named: string | { name: string } = names[value];
    return { value, label: typeof named === 'string' ? named : named.name };
  });
}

/** Nothing for a unit in full supply, so that the others stand out. */
export function SupplyBadge(props: { supply: Supply }): JSX.Element {
  return (
    <Show when={props.supply !== 'supplied'}>
      <span class={`badge ${props.supply === 'low' ? 'warn' : 'bad'}`}>{SUPPLY_NAMES[props.supply]}</span>
    </Show>
  );
}
