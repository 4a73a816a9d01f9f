import { inBand } from '../../../kernel/bands.ts';
import { mapOutcomes, type Distribution } from '../../../kernel/distribution.ts';
import { found } from '../../../kernel/errors.ts';
import type { Explained } from '../../../kernel/explain.ts';
import { range } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import { everyOutcome } from '../../../kernel/outcomes.ts';
import type { Tables } from './schema.ts';

export interface TurretShot {
  /** The TAW in relation to the turret, such as `FS45`. */
  readonly aspect: string;
  readonly returningFire: boolean;
}

export interface TurretHit {
  readonly location: string;
  /** The angle at which to read the AB. */
  readonly angle: number;
  /** What the HT numbers for 0° are multiplied by for a further roll; `null` when there is none. */
  readonly htTimes: number | null;
}

/** What turret hits become when the turret is not facing forward. Only an oblique aspect needs a die. */
export function* turretHit({ turret }: Tables, shot: TurretShot): Rolling<Explained<TurretHit>, 'turret'> {
  const aspect = findNamed(shot.returningFire ? turret.returningFire : shot.aspect, turret.aspects, 'aspect');
  const die = aspect.hits.length > 1 ? yield { name: 'turret', count: 1, die: range(1, turret.die) } : 1;
  const { location } = found(
    aspect.hits.find(({ on }) => !on || inBand(on, die)),
    'turret location',
  );
  const htTimes = location === turret.furtherRoll.location ? turret.furtherRoll.htTimes : null;
  return {
    value: { location, angle: aspect.angle, htTimes },
    steps: [],
    cell: { table: 'turret', row: aspect.name, column: location },
    readings: aspect.readings,
  };
}

export function turretChances(tables: Tables, shot: TurretShot): Distribution<string> {
  return mapOutcomes(
    everyOutcome(() => turretHit(tables, shot)),
    (outcome) => outcome.value.location,
  );
}
