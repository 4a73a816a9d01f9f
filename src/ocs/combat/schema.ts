import * as v from 'valibot';
import { found } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { checkWidth, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { ANY_ROLL, readRows, rollTableKeys } from '../charts/roll-table-schema.ts';
import { printed, whole } from '../schema-parts.ts';
import { parseLine } from '../terrain/combat-effects.ts';
import { UNIT_CLASSES } from '../terrain/terrain.ts';
import { atLeast, oddsText } from './odds.ts';
import type { CombatResult, CombatTable, Line } from './table.ts';
import { ANTI_TANK, type UnitRules } from './units.ts';

const RESULT = /^A(?=[Loe])(?:L(\d))?(?:o(\d))?(?:e(\d))?\/(?:-|D(?=[Lo])(?:L(\d))?(?:o(\d))?(DG)?)$/;

function parseResult(code: string): CombatResult {
  const [, loss = 0, options = 0, exploit, theirLoss = 0, theirOptions = 0, dg] = RESULT.exec(code) ?? [];
  return {
    code,
    attackerLoss: Number(loss),
    attackerOptions: Number(options),
    exploitAr: exploit === undefined ? null : Number(exploit),
    defenderLoss: Number(theirLoss),
    defenderOptions: Number(theirOptions),
    defenderDg: dg !== undefined,
  };
}

const forAttacker = (a: CombatResult, b: CombatResult): number =>
  a.defenderLoss - b.defenderLoss ||
  a.defenderOptions - b.defenderOptions ||
  b.attackerLoss - a.attackerLoss ||
  b.attackerOptions - a.attackerOptions ||
  Number(a.exploitAr !== null) - Number(b.exploitAr !== null);

function readLine(name: string, labels: readonly string[], width: number): Line {
  checkWidth(labels, width);
  const headings = labels.map((label) => {
    if (!/^(1:[1-9]\d*|[1-9]\d*:1)$/.test(label))
      throw new Error(`"${label}" is not odds such as 3:1 or 1:2`);
    const [attack = 1, defence = 1] = label.split(':').map(Number);
    return { attack, defence };
  });
  headings.reduce((before, heading) => {
    if (atLeast(before, heading)) throw new Error(`the odds do not rise at ${oddsText(heading)}`);
    return heading;
  });
  return { id: found(parseLine(name), 'line'), name, headings };
}

const combat = v.strictObject({
  ...rollTableKeys,
  lines: v.record(v.string(), v.array(v.string())),
  actionRatings: v.strictObject({ min: whole, max: whole }),
  maxHedgehog: whole,
});

const surpriseRange = v.pipe(
  v.strictObject({ defenderAtMost: whole, attackerAtLeast: whole }),
  v.check((range) => range.defenderAtMost < range.attackerAtLeast, 'both sides would gain surprise'),
);
const surprise = v.strictObject({
  ...provenance,
  regular: surpriseRange,
  overrun: surpriseRange,
  hedgehog: whole,
});

export function readCombat(source: TableSource, surpriseSource: TableSource): CombatTable {
  const surpriseTable = readTable(surpriseSource, surprise, (table) => table);
  return readTable(source, combat, (table) => {
    const columns = found(Object.values(table.lines)[0], 'terrain line');
    const rows = readRows(table.rows, columns.length, ANY_ROLL, (code) => RESULT.test(code));
    return {
      ...table,
      id: 'combat',
      title: 'Combat',
      columns,
      rows,
      lines: Object.entries(table.lines).map(([name, labels]) =>
        within(`line ${name}`, () => readLine(name, labels, columns.length)),
      ),
      results: unique(rows.flatMap(({ cells }) => cells))
        .map(parseResult)
        .sort(forAttacker),
      surprise: surpriseTable,
    };
  });
}

const fraction = v.pipe(printed, v.regex(/^\d+(\/[1-9]\d*)?$/, 'must be a fraction such as 1/2'));
const level = v.picklist(ANTI_TANK);

const units = v.strictObject({
  ...provenance,
  modes: v.array(
    v.strictObject({
      id: v.string(),
      name: v.string(),
      attack: v.nullable(fraction),
      defence: fraction,
      ar: v.optional(whole, 0),
      fixedAr: v.nullish(whole, null),
      overruns: v.optional(v.boolean(), false),
      exploits: v.optional(v.boolean(), true),
    }),
  ),
  stepLoss: v.strictObject({ multiplier: fraction, defenderFrom: fraction }),
  outOfSupply: fraction,
  noCombatSupply: fraction,
  antiTank: v.strictObject({
    from: fraction,
    to: fraction,
    hedgehog: level,
    levels: v.strictObject(v.entriesFromList(UNIT_CLASSES, v.pipe(v.array(level), v.nonEmpty()))),
  }),
  supply: v.strictObject(
    v.entriesFromList(['tokensPerSp', 'attackPerStep', 'defence', 'smallDefence', 'smallDefenceRe'], whole),
  ),
  maxExploitHexes: whole,
  hints: v.strictObject({ attacker: v.string(), defender: v.string() }),
});

export const readUnitRules = (source: TableSource): UnitRules => readTable(source, units, (table) => table);
