// What the functions for play step by step take and give.
import type { Dice, FactsInput, SeatInput } from './inputs.ts';

export interface StepInput extends FactsInput, SeatInput {
  readonly side?: string;
  readonly for?: string;
  /** Only this zone's weather, or its one-time rule. */
  readonly zone?: string;
  /** The total or the faces. For the weather of several zones, one total each. So is `flightRoll`. */
  readonly roll?: Dice;
  readonly flightRoll?: Dice;
  readonly allocation?: readonly number[];
  /** How many dice a one-time rule takes. */
  readonly count?: number;
}

export interface ChartInput extends SeatInput {
  readonly line: string;
  readonly hedgehog?: number;
  /** Who attacks or fires. */
  readonly side?: string;
  readonly place?: string;
}

export interface CombatInput extends ChartInput {
  /** A number, or a text such as `10/3`. So is `defence`. */
  readonly attack: number | string;
  readonly defence: number | string;
  readonly attackerAr: number;
  readonly defenderAr: number;
  readonly overrun?: boolean;
  /** Real dice: the surprise total, the shift die and the combat total. */
  readonly dice?: readonly number[];
}

export interface BarrageInput extends ChartInput {
  readonly strength: number;
  readonly re: number;
  readonly air?: boolean;
  readonly ship?: boolean;
  readonly spotter?: boolean;
  readonly stratMode?: boolean;
  readonly shortRange?: boolean;
  readonly strategicBombers?: boolean;
  readonly roll?: Dice;
  readonly lossRoll?: number;
}

export interface CombatResult {
  readonly odds: string;
  readonly finalColumn: string;
  readonly result: string;
}

export interface BarrageResult {
  readonly finalColumn: string | undefined;
  readonly result: string;
  readonly dg: boolean;
  readonly stepsLost: number;
}

export interface Faces {
  /** Every face in order. A throw that was typed as a total stands as that total. */
  readonly dice: readonly number[];
}

export interface TakenIn {
  /** How many taps were new. */
  readonly added: number;
  readonly setAside: readonly { readonly seat: string; readonly what: string; readonly why: string }[];
}
