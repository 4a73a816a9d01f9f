// A combat or a barrage with its dice still to come, for a look-up or a campaign's log.
import type { ChartDice, ChartPlay } from '../campaign/charts/roll.ts';
import { typedTotal, type Roll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { play, type Thrown } from '../kernel/procedure.ts';
import { barrageSheet, barrageVerdict } from '../ocs/charts/barrage-words.ts';
import { aimBarrage, fireBarrage, type Barrage } from '../ocs/charts/barrage.ts';
import type { Charts } from '../ocs/charts/read-charts.ts';
import type { Sheet, Verdict } from '../ocs/charts/sheet.ts';
import { combatInputs, fight, openCombat, type Combat } from '../ocs/combat/combat.ts';
import { oddsText } from '../ocs/combat/odds.ts';
import { quickEngagement } from '../ocs/combat/weigh.ts';
import { combatSheet, combatVerdict, headingText } from '../ocs/combat/words.ts';
import type { TerrainTables } from '../ocs/terrain/terrain.ts';
import { FieldError } from './read-input.ts';
import type { BarrageResult, CombatResult } from './results.ts';

export interface Resolved<Data> {
  readonly data: Data;
  readonly verdict: Verdict;
  readonly throws: readonly Thrown[];
}

export interface PlannedRoll<Data> {
  /** Its id in the log. */
  readonly id: string;
  readonly sheet: Sheet;
  readonly inputs: ChartPlay<unknown>['inputs'];
  readonly resolve: (dice: ChartDice) => Resolved<Data>;
}

/** Real dice, by the name of the throw. */
export type CombatDice = Readonly<Record<string, Roll>>;

export function readCombatDice(numbers: readonly number[], text = numbers.join()): CombatDice {
  const [surprise, shift, combat, ...rest] = numbers;
  if (surprise === undefined || shift === undefined || combat === undefined || rest.length > 0) {
    throw new InputError(
      'bad-roll',
      `"${text}" is not three numbers. Give the surprise total, the shift die and the combat total, such as 8,3,7.`,
    );
  }
  return { surprise: typedTotal(surprise, 2), shift: typedTotal(shift, 1), combat: typedTotal(combat, 2) };
}

/** `start` is what is known before any die. */
export function plannedCombat(
  table: Charts['combatTable'],
  {
    attack,
    defence,
    line,
    attackerAr,
    defenderAr,
    hedgehog,
    overrun,
    dice: typed,
  }: Combat & { readonly dice?: CombatDice },
  terrain: TerrainTables | undefined,
): PlannedRoll<CombatResult> & { readonly start: object } {
  const combat = { attack, defence, line, attackerAr, defenderAr, hedgehog, overrun };
  const engagement = quickEngagement(combat, terrain);
  const opening = openCombat(table, combat);
  const start = {
    odds: oddsText(opening.odds),
    line: opening.line.id,
    startColumn: headingText(opening.line, opening.column),
    surpriseModifier: opening.surpriseModifier,
    combatModifier: opening.combatModifier,
  };
  const resolve = (dice: ChartDice): Resolved<CombatResult> => {
    const { result: fought, throws } = play(
      () => fight(table, opening),
      ({ name, count }) => dice(name, count, typed?.[name]),
    );
    const { surpriseRoll, surprise, shift, combatRoll } = fought;
    const { code: result, ...effects } = fought.result;
    const finalColumn = headingText(opening.line, fought.finalColumn);
    const data = { ...start, surpriseRoll, surprise, shift, finalColumn, combatRoll, result, effects };
    return { data, verdict: combatVerdict(opening, engagement, fought), throws };
  };
  const inputs = combatInputs(combat);
  return { id: 'combat', sheet: combatSheet(table, engagement), inputs, start, resolve };
}

export interface BarrageOrder extends Omit<Barrage, 'firer'> {
  readonly air?: boolean;
  readonly ship?: boolean;
  readonly roll?: Roll;
  readonly lossRoll?: Roll;
}

function barrageOf(order: BarrageOrder): Required<Omit<Barrage, 'dgStrength' | 'longRange'>> {
  const { air, ship, strength, re, line, hedgehog, spotter } = order;
  const { stratMode = false, shortRange = false, strategicBombers = false } = order;
  if (air && ship) {
    throw new FieldError(
      'ship',
      'two-firers',
      'A barrage has one kind of firer: aircraft or ships, not both.',
    );
  }
  if (!air && (shortRange || strategicBombers)) {
    throw new FieldError(
      'air',
      'needs-air',
      'Short range and strategic bombers count only in a barrage by air.',
    );
  }
  const firer = air ? 'air' : ship ? 'ship' : 'artillery';
  return { firer, strength, re, line, hedgehog, spotter, stratMode, shortRange, strategicBombers };
}

export function plannedBarrage(
  table: Charts['barrageTable'],
  order: BarrageOrder,
): PlannedRoll<BarrageResult> {
  const barrage = barrageOf(order);
  const aim = aimBarrage(table, barrage).value;
  const resolve = (dice: ChartDice): Resolved<BarrageResult> => {
    const { result, throws } = play(
      () => fireBarrage(table, barrage),
      ({ name, count }, ordinal) => dice(name, count, [order.roll, order.lossRoll][ordinal]),
    );
    const data = {
      startColumn: table.columns[aim.startColumn],
      cost: aim.cost,
      shift: aim.shift,
      finalColumn: table.columns[aim.finalColumn],
      roll: throws[0]?.roll.total,
      result: result.code,
      countsAs: result.countsAs,
      lossRoll: throws[1]?.roll.total ?? null,
      dg: result.dg,
      stepsLost: result.stepsLost,
      unconfirmed: [...aim.doubts, ...result.doubts],
    };
    return { data, verdict: barrageVerdict(result), throws };
  };
  return { id: 'barrage', sheet: barrageSheet(table, barrage), inputs: barrage, resolve };
}
