import { checkAmount, tidy } from '../../../kernel/amounts.ts';
import { found, InputError } from '../../../kernel/errors.ts';
import type { Explained } from '../../../kernel/explain.ts';
import { findNamed } from '../../../kernel/names.ts';
import { DEFENCE } from './gp-fire.ts';
import type { Tables } from './schema.ts';

export const SPEED = { min: 1, max: 99 };

interface Burst {
  readonly gun: string;
  /** Which of the gun's values, counting from 1. The text does not say what picks it. */
  readonly position: number;
  /** The soft target's GP defence. */
  readonly defence: number;
  readonly german: boolean;
}

/** A machine gun's value, and the soft target's defence against it, on which the text sets no floor. */
export function machineGun(tables: Tables, burst: Burst): Explained<{ value: number; defence: number }> {
  const guns = tables.machineGuns.guns.map((gun) => ({ ...gun, name: gun.id }));
  const gun = findNamed(burst.gun, guns, 'machine gun');
  if (burst.german && !gun.german) throw new InputError('no-such-gun', `German forces have no ${gun.id}.`);
  checkAmount('The position', burst.position, { min: 1, max: gun.values.length });
  checkAmount('The GP defence', burst.defence, DEFENCE);
  return {
    value: {
      value: found(gun.values[burst.position - 1], 'gun value'),
      defence: burst.defence + gun.defence,
    },
    steps: [],
    cell: { table: 'machine-guns', row: gun.id, column: String(burst.position) },
    readings: [],
  };
}

export type Load = keyof Tables['movement']['loading'];

/** The speed factors that a transport pays to load or unload. */
export function loadingCost({ movement }: Tables, load: Load, speed: number): Explained<number> {
  checkAmount("The transport's speed", speed, SPEED);
  return { value: Math.ceil(speed * movement.loading[load]), steps: [], readings: [7] };
}

interface Ride {
  readonly left: number;
  readonly mayFire: boolean;
  readonly mayDismount: boolean;
  readonly overrun: number;
}

/** What riders can still do after moving `moved` speed factors. */
export function ride({ movement }: Tables, riders: string, moved: number): Explained<Ride> {
  const { speed, firesUpTo, overrun, readings } = findNamed(riders, movement.riders, 'kind of cavalry');
  checkAmount('The speed factors moved', moved, { min: 0, max: speed, decimals: true });
  const left = tidy(speed - moved);
  return {
    value: { left, mayFire: moved <= (firesUpTo ?? speed), mayDismount: left >= movement.dismount, overrun },
    steps: [],
    readings,
  };
}
