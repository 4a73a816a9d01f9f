import { tidy } from '../../../kernel/amounts.ts';
import {
  chain,
  chanceOf,
  diceTotals,
  mapOutcomes,
  mean,
  type Distribution,
} from '../../../kernel/distribution.ts';
import { everyOutcome, throwTotals } from '../../../kernel/outcomes.ts';
import { aftermath, compare, type Verdict } from './combat.ts';
import type { Unit } from './events.ts';
import type { Tables } from './schema.ts';
import { strength, strikeValue, type Battle } from './strength.ts';
import { isGone, type Party } from './vocabulary.ts';

export interface Odds {
  /** What each side has before any die. */
  readonly strengths: Record<Party, number>;
  /** Those that can happen, from the attacker's best to the attacker's worst. */
  readonly verdicts: readonly { readonly verdict: Verdict; readonly probability: number }[];
  readonly risks: readonly { readonly unit: Unit; readonly meanLoss: number; readonly removal: number }[];
}

const D6 = diceTotals(1);

const add = (a: Distribution<number>, b: Distribution<number>): Distribution<number> =>
  chain(a, (x) => mapOutcomes(b, (y) => tidy(x + y)));

/** The exact chances of a combat, by running its rules over every die. */
export function odds(tables: Tables, battle: Battle): Odds {
  const side = (party: Party): { fixed: number; scores: Distribution<number> } => {
    const own = battle.fighters.filter((fighter) => fighter.party === party);
    const fixed = tidy(own.reduce((total, fighter) => total + strength(tables, battle, fighter).adds, 0));
    const strikes = own
      .filter(({ unit }) => unit.arm === 'air')
      .map(({ unit }) =>
        mapOutcomes(throwTotals({ count: 1, die: tables.air.averageDie }), (die) => strikeValue(unit, die)),
      );
    return {
      fixed,
      scores: strikes.reduce(
        add,
        mapOutcomes(D6, (die) => tidy(die + fixed)),
      ),
    };
  };
  const [attack, defence] = [side('attacker'), side('defender')];
  // Outcomes merge by identity, so each verdict is first swapped for the one object that stands for it.
  const { victories } = tables.combat;
  const ranked: Verdict[] = [
    ...[...victories].reverse().map((victory) => ({ winner: 'attacker' as const, victory })),
    null,
    ...victories.map((victory) => ({ winner: 'defender' as const, victory })),
  ];
  const listed = (verdict: Verdict): Verdict =>
    ranked.find((known) => known?.winner === verdict?.winner && known?.victory === verdict?.victory) ?? null;
  const chances = chain(attack.scores, (a) =>
    mapOutcomes(defence.scores, (d) => listed(compare(tables, a, d))),
  );
  return {
    strengths: { attacker: attack.fixed, defender: defence.fixed },
    verdicts: ranked
      .filter((verdict) => chances.has(verdict))
      .map((verdict) => ({ verdict, probability: chances.get(verdict) ?? 0 })),
    risks: battle.fighters.map((fighter) => {
      const changes = chain(chances, (verdict) =>
        everyOutcome(() => aftermath(tables, battle, fighter, verdict)),
      );
      return {
        unit: fighter.unit,
        meanLoss: mean(mapOutcomes(changes, ({ from, to, fate }) => (isGone(fate) ? from : from - to))),
        removal: chanceOf(changes, ({ fate }) => isGone(fate)),
      };
    }),
  };
}
