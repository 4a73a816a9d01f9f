import type { Grid } from '../../../kernel/explain.ts';
import { byId, unique } from '../../../kernel/lists.ts';
import type { Purpose } from '../../../kernel/procedure.ts';
import { plural, signed } from '../../../kernel/text.ts';
import type { Rolled } from './journal.ts';
import type { Panic, Panicking, PanicResult, PanicRule, PanicUnit } from './panic.ts';
import type { Tables } from './schema.ts';
import type { TurretHit } from './turret.ts';

/** A result as it is shown: large, and then what to do about it. */
export interface Verdict {
  readonly headline: string;
  readonly details: readonly string[];
}

export const BAND_NAMES = { short: 'Short', long: 'Long' };

export const UNIT_NAMES: Record<PanicUnit, string> = {
  leg: 'Leg',
  towed: 'Towed',
  vehicle: 'Vehicle',
  'open-afv': 'Open AFV',
};

export const RESULT_NAMES: Record<PanicResult, string> = {
  cover: 'Cover',
  'full-cover': 'Full cover',
  fire: 'Fire',
  move: 'Move',
};

const EFFECTS: Record<PanicResult, string> = {
  cover: 'Go to the nearest covering terrain that takes it no closer to a spotted enemy.',
  'full-cover': 'It stays where it is, in Full cover.',
  fire: 'Shoot at the nearest spotted enemy.',
  move: 'Run from every spotted enemy at full speed. Keep out of covering terrain, unless there is no other way out.',
};

const LINKS: Record<PanicRule, string> = {
  burning: 'Leg unit in a burning hex',
  rolled: 'rolled',
  'in-cover': 'already in cover',
  'no-attack': 'no effective attack',
};

const DIE_NAMES = { turret: 'Turret die', direction: 'Direction die', panic: 'Panic die' };

export const dieName = ({ name }: Purpose<keyof typeof DIE_NAMES>): string => DIE_NAMES[name];

export function turretVerdict({ location, angle, htTimes }: TurretHit): Verdict {
  const further =
    htTimes === null ? [] : [`Multiply the HT numbers for 0° by ${htTimes}, and roll for which.`];
  return { headline: location, details: [...further, `Use the AB for ${location} at ${angle}°.`] };
}

export function panicVerdict({ value, steps }: Panic): Verdict {
  const chain = steps.map((step) => `${RESULT_NAMES[step.value]} (${LINKS[step.rule]})`).join(' → ');
  return {
    headline: `${RESULT_NAMES[value.result]}${value.buttonsUp ? ', and button up' : ''}`,
    details: [EFFECTS[value.result], ...(steps.at(-1)?.rule === 'rolled' ? [] : [chain])],
  };
}

const panickingText = ({ unit, inCover }: Panicking): string =>
  `${UNIT_NAMES[unit]}${inCover ? ' in cover' : ''}`;

/** What a stored roll was for, and what it came to. */
export function rolledWords(tables: Tables, rolled: Rolled): Verdict & { readonly about: string } {
  switch (rolled.type) {
    case 'turret': {
      const { aspect } = rolled.input;
      const name = byId(tables.turret.aspects, aspect)?.name ?? aspect;
      return { about: `Turret hit at ${name}`, ...turretVerdict(rolled.outcome) };
    }
    case 'scatter':
      return {
        about: `Miss at ${rolled.input.hexes} hexes, ${BAND_NAMES[rolled.input.band]} range`,
        headline: `${plural(rolled.outcome.hexes, 'hex', 'hexes')} in direction ${rolled.outcome.direction}`,
        details: ["The text has no compass: use your base game's, or agree on one."],
      };
    case 'panic':
      return { about: `Panic: ${panickingText(rolled.input)}`, ...panicVerdict(rolled.outcome) };
  }
}

export function turretGrid({ turret }: Tables): Grid {
  const columns = unique(turret.aspects.flatMap(({ hits }) => hits.map(({ location }) => location)));
  const rows = turret.aspects.map(({ name, hits }) => ({
    label: name,
    cells: columns.map((column) => {
      const hit = hits.find(({ location }) => location === column);
      return hit ? (hit.on?.label ?? 'Always') : '–';
    }),
  }));
  return { title: 'Turret hits', corner: `TAW, D${turret.die}`, columns, rows };
}

export function knockOutGrid({ knockOut }: Tables): Grid {
  const rows = knockOut.rows.map(([calibre, defence]) => ({ label: calibre.label, cells: [defence.label] }));
  return { title: 'GP knock-out', corner: 'Calibre, mm', columns: ['NM GP Defense'], rows };
}

export function panicGrid({ panic }: Tables): Grid {
  const rows = panic.rows.map(([span, result]) => ({ label: span.label, cells: [RESULT_NAMES[result]] }));
  return { title: 'Panic table', corner: `D${panic.die}`, columns: ['Result'], rows };
}

export function machineGunGrid({ machineGuns: { guns } }: Tables): Grid {
  return {
    title: 'Machine-gun values',
    corner: 'Gun',
    columns: guns[0]?.values.map((_, i) => String(i + 1)) ?? [],
    rows: guns.map(({ id, values }) => ({ label: id, cells: values.map(String) })),
    notes: ['The text gives the values no headings. Look to your base game for which to use.'],
  };
}

export function pointsGrid({ points, machineGuns }: Tables): Grid {
  return {
    title: 'Point costs',
    corner: 'Unit',
    columns: ['Points', 'From'],
    rows: [
      ...points.rows.map(([label, ...cells]) => ({ label, cells })),
      ...machineGuns.guns.map((gun) => ({ label: gun.id, cells: [String(gun.points), ''] })),
    ],
    notes: ['Costs are as printed. The text does not say what their two or three figures stand for.'],
  };
}

export const modifierText = (modifier: number): string => (modifier === 0 ? 'None' : signed(modifier));
