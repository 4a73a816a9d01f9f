import * as v from 'valibot';
import { InputError } from '../../../kernel/errors.ts';
import type { Entry } from '../../../kernel/journal.ts';
import { playSeeded, thrownSchema } from '../../../kernel/procedure.ts';
import type { Command } from '../../../kernel/replay.ts';
import { RANGE_BANDS, scatter } from './gp-fire.ts';
import { panic, PANIC_RESULTS, PANIC_RULES, PANIC_UNITS, withoutAttack } from './panic.ts';
import type { Tables } from './schema.ts';
import { turretHit } from './turret.ts';

const panicOutcome = v.object({
  value: v.object({ result: v.picklist(PANIC_RESULTS), buttonsUp: v.boolean() }),
  steps: v.pipe(
    v.array(v.object({ rule: v.picklist(PANIC_RULES), value: v.picklist(PANIC_RESULTS) })),
    v.readonly(),
  ),
  readings: v.pipe(v.array(v.number()), v.readonly()),
});

export const eventSchema = v.variant('type', [
  v.object({
    type: v.literal('turret'),
    input: v.object({ aspect: v.string(), returningFire: v.boolean() }),
    dice: thrownSchema(['turret']),
    outcome: v.object({ location: v.string(), angle: v.number(), htTimes: v.nullable(v.number()) }),
  }),
  v.object({
    type: v.literal('scatter'),
    input: v.object({ hexes: v.number(), band: v.picklist(RANGE_BANDS) }),
    dice: thrownSchema(['direction']),
    outcome: v.object({ hexes: v.number(), direction: v.number() }),
  }),
  v.object({
    type: v.literal('panic'),
    input: v.object({ unit: v.picklist(PANIC_UNITS), inCover: v.boolean(), burning: v.boolean() }),
    dice: thrownSchema(['panic']),
    outcome: panicOutcome,
  }),
  /** The owner's verdict on the panic roll at index `roll`, and the outcome that replaces its Fire. */
  v.object({ type: v.literal('no-attack'), roll: v.number(), outcome: panicOutcome }),
]);

export type TankEvent = v.InferOutput<typeof eventSchema>;
export type Rolled = Exclude<TankEvent, { type: 'no-attack' }>;

/** The rolls that stand, oldest first. */
export type Rolls = readonly Rolled[];

type Request<R> = R extends Rolled ? Pick<R, 'type' | 'input'> : never;

export function fold(entries: readonly Entry<TankEvent>[]): Rolls {
  const rolls: Rolled[] = [];
  for (const { event, n } of entries) {
    if (event.type !== 'no-attack') {
      rolls.push(event);
      continue;
    }
    const before = rolls[event.roll];
    if (before?.type !== 'panic') throw new InputError('bad-event', `Event ${n} changes no panic roll.`);
    rolls[event.roll] = { ...before, outcome: event.outcome };
  }
  return rolls;
}

/** Makes the roll that stands at `index` in the log. Repeating it does nothing. */
export function roll(
  tables: Tables,
  index: number,
  request: Request<Rolled>,
  typed: readonly number[],
): Command<TankEvent, Rolls> {
  return (rolls, { seed }) => {
    if (rolls.length !== index) return [];
    const key = [request.type, rolls.filter(({ type }) => type === request.type).length];
    switch (request.type) {
      case 'turret': {
        const { throws: dice, result } = playSeeded(() => turretHit(tables, request.input), seed, key, typed);
        return [{ ...request, dice, outcome: result.value }];
      }
      case 'scatter': {
        const { throws: dice, result } = playSeeded(() => scatter(tables, request.input), seed, key, typed);
        return [{ ...request, dice, outcome: result }];
      }
      case 'panic': {
        const { throws: dice, result } = playSeeded(() => panic(tables, request.input), seed, key, typed);
        return [{ ...request, dice, outcome: result }];
      }
    }
  };
}

/** Changes the Fire of the panic roll at `index` to Move. */
export function declineAttack(index: number): Command<TankEvent, Rolls> {
  return (rolls) => {
    const before = rolls[index];
    if (before?.type !== 'panic' || before.outcome.value.result !== 'fire') return [];
    return [{ type: 'no-attack', roll: index, outcome: withoutAttack(before.outcome) }];
  };
}
