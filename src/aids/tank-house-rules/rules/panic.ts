import { inBand } from '../../../kernel/bands.ts';
import { mapOutcomes, type Distribution } from '../../../kernel/distribution.ts';
import { found } from '../../../kernel/errors.ts';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { range } from '../../../kernel/lists.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import { everyOutcome } from '../../../kernel/outcomes.ts';
import type { Tables } from './schema.ts';

export const PANIC_UNITS = ['leg', 'towed', 'vehicle', 'open-afv'] as const;
export const PANIC_RESULTS = ['cover', 'full-cover', 'fire', 'move'] as const;
export const PANIC_RULES = ['burning', 'rolled', 'in-cover', 'no-attack'] as const;

export type PanicUnit = (typeof PANIC_UNITS)[number];
export type PanicResult = (typeof PANIC_RESULTS)[number];
export type PanicRule = (typeof PANIC_RULES)[number];

export interface Panicking {
  readonly unit: PanicUnit;
  readonly inCover: boolean;
  readonly burning: boolean;
}

export interface PanicStep extends Step<PanicRule> {
  readonly value: PanicResult;
}

/** Each step is a link of the chain, and holds the result as it then stood. */
export interface Panic extends Explained<{ readonly result: PanicResult; readonly buttonsUp: boolean }> {
  readonly steps: readonly PanicStep[];
}

/** What a unit in panic does, before its owner has judged whether it can attack. */
export function* panic(tables: Tables, { unit, inCover, burning }: Panicking): Rolling<Panic, 'panic'> {
  if (unit === 'leg' && burning) {
    return {
      value: { result: 'move', buttonsUp: false },
      steps: [{ rule: 'burning', value: 'move' }],
      readings: [],
    };
  }
  const die = yield { name: 'panic', count: 1, die: range(1, tables.panic.die) };
  const [, rolled] = found(
    tables.panic.rows.find(([span]) => inBand(span, die)),
    'panic result',
  );
  const steps: PanicStep[] = [{ rule: 'rolled', value: rolled }];
  const buttonsUp = unit === 'open-afv' && rolled === 'cover';
  if (rolled !== 'cover' || !inCover) return { value: { result: rolled, buttonsUp }, steps, readings: [] };
  const result = unit === 'leg' || unit === 'towed' ? 'full-cover' : 'fire';
  return {
    value: { result, buttonsUp },
    steps: [...steps, { rule: 'in-cover', value: result }],
    readings: result === 'full-cover' ? [5] : buttonsUp ? [6] : [],
  };
}

/** The chain's last link: Fire becomes Move when the owner sees no effective attack. */
export function withoutAttack(before: Panic): Panic {
  if (before.value.result !== 'fire') return before;
  return {
    ...before,
    value: { ...before.value, result: 'move' },
    steps: [...before.steps, { rule: 'no-attack', value: 'move' }],
  };
}

export function panicChances(tables: Tables, who: Panicking): Distribution<PanicResult> {
  return mapOutcomes(
    everyOutcome(() => panic(tables, who)),
    (outcome) => outcome.value.result,
  );
}
