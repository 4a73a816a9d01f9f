import { createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import type { Engagement } from '../rules/events.ts';
import type { Game, Played } from '../rules/game.ts';

/** The combat that the player is putting together. It is stored only when it is fought. */
export interface CombatDraft {
  readonly engagement: Accessor<Engagement>;
  readonly change: (fields: Partial<Engagement>) => void;
  /** Its result, once it has been fought. An undo brings the form back as it was. */
  readonly fought: Accessor<Played<'combat'> | undefined>;
  readonly markFought: (index: number) => void;
  readonly clear: () => void;
}

const BLANK: Omit<Engagement, 'attacker'> = {
  ground: 'open',
  fortified: false,
  attackerInOpen: true,
  trapped: [],
  units: [],
};

export function createCombatDraft(game: Accessor<Game>): CombatDraft {
  const [picked, setPicked] = createSignal<Engagement>({ ...BLANK, attacker: 'blue' });
  const [index, setIndex] = createSignal<number>();
  const engagement = createMemo(() => ({
    ...picked(),
    units: picked().units.filter(({ unit }) => game().units.get(unit)?.removed === false),
  }));
  const clear = (): void => {
    setPicked(({ attacker }) => ({ ...BLANK, attacker }));
    setIndex(undefined);
  };
  const day = createMemo(() => game().day);
  createEffect(on(day, clear));
  return {
    engagement,
    change: (fields) => setPicked({ ...engagement(), ...fields }),
    fought: () => game().combats[index() ?? -1],
    markFought: setIndex,
    clear,
  };
}
