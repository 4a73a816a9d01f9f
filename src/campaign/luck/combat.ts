// How the dice have run in battle. On these charts a high roll helps whoever attacks or fires.
import { diceTotals, mapOutcomes } from '../../kernel/distribution.ts';
import type { EventOf } from '../events.ts';
import { measure, type Measure } from './measure.ts';
import { eventsOf, type Campaign } from '../state.ts';

/** The throws of two dice that decide a combat and a barrage. */
const THROWS = [
  { label: 'surprise', name: 'Surprise rolls' },
  { label: 'combat', name: 'Combat rolls' },
  { label: 'barrage', name: 'Barrage rolls' },
] as const;

/** The average of two dice. */
const PAR = 7;

const OVER_PAR = mapOutcomes(diceTotals(2), (total) => total - PAR);

export interface CombatLuck {
  /** The pips by which each kind of throw fell the side's way: over par when it attacked, under par when it was attacked. */
  readonly measures: readonly (Measure & { readonly name: string })[];
  /** The combats and barrages that are left out because the log does not say whose they were. */
  readonly unowned: number;
}

export function combatLuck({ records }: Campaign, side: string): CombatLuck {
  const decides = ({ chart, rolls }: EventOf<'chart'>): boolean =>
    chart !== 'dice' && rolls.some(({ label }) => THROWS.some((one) => one.label === label));
  const battles = records.flatMap((record) => eventsOf(record, 'chart')).filter(decides);
  const owned = battles.filter((battle) => battle.side !== undefined);
  const measures = THROWS.flatMap(({ label, name }) => {
    const rolls = owned.flatMap((battle) =>
      battle.rolls
        .filter((thrown) => thrown.label === label)
        .map(({ roll }) => ({
          odds: OVER_PAR,
          result: battle.side === side ? roll.total - PAR : PAR - roll.total,
        })),
    );
    return rolls.length > 0 ? [{ name, ...measure(rolls) }] : [];
  });
  return { measures, unowned: battles.length - owned.length };
}
