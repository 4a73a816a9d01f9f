import type Fraction from 'fraction.js';
import { chain, mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import { found } from '../../kernel/errors.ts';
import type { Cell } from '../../kernel/explain.ts';
import { clamp } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { findNamed } from '../../kernel/names.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import { readCell } from '../charts/roll-table.ts';
import { columnFor, oddsOf } from './odds.ts';
import type { CombatResult, CombatTable, Line, Odds } from './table.ts';

export type Role = 'attacker' | 'defender';

/** A combat, with every multiplier already in its totals and every mode in its action ratings. */
export interface Combat {
  readonly attack: Fraction;
  readonly defence: Fraction;
  readonly line: string;
  readonly attackerAr: number;
  readonly defenderAr: number;
  readonly hedgehog: number;
  readonly overrun: boolean;
}

/** A combat as the log keeps it, from which its result can be worked out again. */
export const combatInputs = ({
  attack,
  defence,
  ...rest
}: Combat): Record<string, string | number | boolean> => ({
  attack: attack.toFraction(),
  defence: defence.toFraction(),
  ...rest,
});

/** Where a combat stands before any die. Columns are indexes. */
export interface Opening {
  readonly odds: Odds;
  readonly line: Line;
  readonly column: number;
  readonly overrun: boolean;
  readonly surpriseModifier: number;
  readonly combatModifier: number;
}

interface Surprise {
  readonly surpriseRoll: number;
  /** Who gained surprise. */
  readonly surprise: Role | null;
  /** The columns that surprise gave, negative for the defender, before the table's edge stopped them. */
  readonly shift: number;
}

interface CombatRoll {
  readonly finalColumn: number;
  readonly combatRoll: number;
  readonly result: CombatResult;
  readonly cell: Cell;
}

export type Fight = Surprise & CombatRoll;

export function openCombat(table: CombatTable, combat: Combat): Opening {
  const line = findNamed(combat.line, table.lines, 'line');
  const odds = oddsOf(combat.attack, combat.defence);
  const difference = combat.attackerAr - combat.defenderAr;
  return {
    odds,
    line,
    column: columnFor(line, odds),
    overrun: combat.overrun,
    surpriseModifier: difference + (combat.hedgehog > 0 ? table.surprise.hedgehog : 0),
    combatModifier: difference - combat.hedgehog,
  };
}

function* rollSurprise(table: CombatTable, opening: Opening): Rolling<Surprise> {
  const { attackerAtLeast, defenderAtMost } = table.surprise[opening.overrun ? 'overrun' : 'regular'];
  const surpriseRoll = (yield { name: 'surprise', count: 2 }) + opening.surpriseModifier;
  let surprise: Role | null = null;
  if (surpriseRoll >= attackerAtLeast) surprise = 'attacker';
  if (surpriseRoll <= defenderAtMost) surprise = 'defender';
  const shift = surprise ? (yield { name: 'shift', count: 1 }) * (surprise === 'attacker' ? 1 : -1) : 0;
  return { surpriseRoll, surprise, shift };
}

const shifted = (table: CombatTable, { column }: Opening, { shift }: Surprise): number =>
  clamp(column + shift, 0, table.columns.length - 1);

function* rollCombat(table: CombatTable, finalColumn: number, modifier: number): Rolling<CombatRoll> {
  const combatRoll = (yield { name: 'combat', count: 2 }) + modifier;
  const { code, cell } = readCell(table, combatRoll, finalColumn);
  const result = found(
    table.results.find((entry) => entry.code === code),
    `result ${code}`,
  );
  return { finalColumn, combatRoll, result, cell };
}

/** Surprise, the shift if either side gained it, and the combat roll. */
export function* fight(table: CombatTable, opening: Opening): Rolling<Fight> {
  const surprise = yield* rollSurprise(table, opening);
  return {
    ...surprise,
    ...(yield* rollCombat(table, shifted(table, opening, surprise), opening.combatModifier)),
  };
}

interface CombatChances {
  /** In the order of the table's `results`. */
  readonly results: Distribution<CombatResult>;
  readonly surprise: Distribution<Role | null>;
}

/** The odds of each roll, kept for the next combat: a key on the desk mostly changes only the column. */
const oddsOn = memo((table: CombatTable) => ({
  surprises: memo(
    (opening: Opening) => everyOutcome(() => rollSurprise(table, opening)),
    ({ overrun, surpriseModifier }) => [overrun, surpriseModifier].join(),
  ),
  rolls: memo(
    ([column, modifier]: [number, number]) => everyOutcome(() => rollCombat(table, column, modifier)),
    String,
  ),
}));

/** The exact chances, from running both rolls of `fight` over all their dice. */
export function combatChances(table: CombatTable, opening: Opening): CombatChances {
  const odds = oddsOn(table);
  const surprises = odds.surprises(opening);
  const columns = mapOutcomes(surprises, (surprise) => shifted(table, opening, surprise));
  const rolls = chain(columns, (column) => odds.rolls([column, opening.combatModifier]));
  const results = [...mapOutcomes(rolls, ({ result }) => result)];
  return {
    results: new Map(results.sort(([a], [b]) => table.results.indexOf(a) - table.results.indexOf(b))),
    surprise: mapOutcomes(surprises, ({ surprise }) => surprise),
  };
}
