import { createMemo, type Accessor } from 'solid-js';
import * as v from 'valibot';
import { createDraft } from '../../../ui/parts/draft.ts';
import type { Live } from '../../../ui/parts/live.ts';
import { engagementSchema, type Engagement, type GameEvent } from '../rules/events.ts';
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

/** `index` is the combat's place in the log, once it has been sent to be fought. */
const DRAFT = v.object({ picked: engagementSchema, index: v.optional(v.number()) });

/** Each day of each battle has its own. */
export function createCombatDraft(live: Live<GameEvent, Game>): CombatDraft {
  const [draft, setDraft] = createDraft(
    () => `panzer-gruppe.${live.snapshot().journal.id}.combat.${live.state().day}`,
    DRAFT,
    { picked: { ...BLANK, attacker: 'blue' } },
  );
  const engagement = createMemo(() => ({
    ...draft().picked,
    units: draft().picked.units.filter(({ unit }) => live.state().units.get(unit)?.removed === false),
  }));
  return {
    engagement,
    change: (fields) => setDraft({ picked: { ...engagement(), ...fields } }),
    fought: () => live.state().combats[draft().index ?? -1],
    markFought: (index) => setDraft({ ...draft(), index }),
    clear: () => setDraft({ picked: { ...BLANK, attacker: draft().picked.attacker } }),
  };
}
