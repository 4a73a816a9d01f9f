import { barrageTable } from '../../data/charts.table.ts';
import { combatTable } from '../../data/combat.table.ts';
import type { Roll } from '../../kernel/dice.ts';
import { InputError } from '../../kernel/errors.ts';
import { findNamed } from '../../kernel/names.ts';
import { play } from '../../kernel/procedure.ts';
import { roller } from '../../library/read-input.ts';
import { barrageSheet, barrageVerdict } from '../../ocs/charts/barrage-words.ts';
import { aimBarrage, fireBarrage, type Barrage } from '../../ocs/charts/barrage.ts';
import { parseStrength } from '../../ocs/combat/odds.ts';
import { flag, rollFlag, seedFlag, wholeNumberFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { verdictLines } from '../sheet-lines.ts';

interface Flags extends JsonFlag, Omit<Barrage, 'firer'> {
  readonly air?: boolean;
  readonly ship?: boolean;
  readonly roll?: Roll;
  readonly lossRoll?: Roll;
  readonly seed?: string;
}

const amount = (what: string) => (text: string) => parseStrength(text, what).valueOf();

function barrageOf(flags: Flags): Barrage {
  if (flags.air && flags.ship) {
    throw new InputError('two-firers', 'A barrage has one kind of firer: give --air or --ship, not both.');
  }
  if (!flags.air && (flags.shortRange || flags.strategicBombers)) {
    throw new InputError('needs-air', '--short-range and --strategic-bombers are for aircraft: add --air.');
  }
  return { ...flags, firer: flags.air ? 'air' : flags.ship ? 'ship' : 'artillery' };
}

export const define: DefineCommand = lookUp((command, io) => {
  const required = [
    flag('--strength <number>', 'the barrage strength, with DG units at half', amount('strength')),
    flag(
      '--re <number>',
      `the target's RE; a division or formation counts ${barrageTable.maxRePerFormation} at most`,
      amount('size in RE'),
    ),
    flag(
      '--line <line>',
      'open, close, very-close or extremely-close',
      (text) => findNamed(text, barrageTable.lines, 'line').id,
    ),
  ];
  for (const option of required) command.addOption(option.makeOptionMandatory());
  command
    .description('a barrage: its column, cost and result')
    .option('--air', 'aircraft fire, not artillery')
    .option('--ship', 'ships fire, not artillery')
    .option('--no-spotter', 'no friendly combat unit is next to the target')
    .addOption(wholeNumberFlag('--hedgehog', 'the hedgehog level', 0, combatTable.maxHedgehog).default(0))
    .option('--strat-mode', 'a target unit is in Strat Mode')
    .option('--short-range', `every aircraft is within ${barrageTable.shortRangeHexes} hexes of its base`)
    .option('--strategic-bombers', 'the mission has a strategic bomber')
    .addOption(rollFlag('--roll', 'the total of two dice', 2))
    .addOption(rollFlag('--loss-roll', 'the die for a 1/2 result', 1))
    .addOption(seedFlag())
    .action((flags: Flags) => {
      const barrage = barrageOf(flags);
      const aim = aimBarrage(barrageTable, barrage).value;
      const roll = roller(flags.seed);
      const { result, throws } = play(
        () => fireBarrage(barrageTable, barrage),
        (wanted, ordinal) => [flags.roll, flags.lossRoll][ordinal] ?? roll([wanted.name], wanted),
      );
      const data = {
        startColumn: barrageTable.columns[aim.startColumn],
        cost: aim.cost,
        shift: aim.shift,
        finalColumn: barrageTable.columns[aim.finalColumn],
        roll: throws[0]?.roll.total,
        result: result.code,
        countsAs: result.countsAs,
        lossRoll: throws[1]?.roll.total ?? null,
        dg: result.dg,
        stepsLost: result.stepsLost,
        unconfirmed: [...aim.doubts, ...result.doubts],
      };
      answer(io, flags, data, () =>
        verdictLines(barrageSheet(barrageTable, barrage), barrageVerdict(result), throws),
      );
    });
});
