// Whose roll it is, and in which phase: the table's own, unless the player or a link says otherwise.
import { createMemo } from 'solid-js';
import { phaseOf } from '../../../campaign/sequence.ts';
import { sequence } from '../../../data/sequence.table.ts';
import { byId } from '../../../kernel/lists.ts';
import type { Phase } from '../../../ocs/sequence/sequence.ts';
import type { Side } from '../../../ocs/side.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { usualSide } from '../../game/my-side.ts';
import { createDraft } from '../../parts/draft.ts';
import { occasion, VALUES, withChanges } from './entry.ts';

export interface Setting {
  readonly side: () => Side;
  readonly enemy: () => Side;
  readonly enemyOf: (side: string | undefined) => Side;
  readonly phase: () => Phase | undefined;
  /** No attack in the Exploitation Phase earns Exploit Mode. */
  readonly barsExploit: () => boolean;
  /** In these phases the only attack is an overrun. */
  readonly overruns: () => boolean;
  readonly set: (change: { side?: string; phase?: string }) => void;
}

export function useSetting(): Setting {
  const { sides } = useGame();
  const reached = createMemo(() => {
    const record = openCampaign()?.state().current;
    return record && phaseOf(record);
  });
  // What the player said lapses when the table moves on to another phase.
  const key = (): string => `combat.setting.${occasion()}.${reached()?.side ?? ''}.${reached()?.phase ?? ''}`;
  const [said, say] = createDraft(key, VALUES, {});
  const phaseNamed = (name?: string): Phase | undefined => sequence.phases.find(({ id }) => id === name);
  const other = (side?: string): Side => sides.find(({ id }) => id !== side) ?? sides[0];
  const acting = (): string | undefined =>
    phaseNamed(reached()?.phase)?.opponent ? other(reached()?.side).id : reached()?.side;
  const side = (): Side => {
    const wanted = said()['side'] ?? acting() ?? usualSide();
    return byId(sides, wanted) ?? sides[0];
  };
  const phase = (): Phase | undefined => phaseNamed(said()['phase'] ?? reached()?.phase);
  return {
    side,
    enemy: () => other(side().id),
    enemyOf: other,
    phase,
    overruns: () => ['movement', 'reaction'].includes(phase()?.id ?? ''),
    barsExploit: () => phase()?.id === 'exploitation',
    set: (change) => say(withChanges(said(), change)),
  };
}
