// The flags of a combat and of a barrage, for their look-ups and for `roll`.
import type { Command } from 'commander';
import { barrageTable, combatTable } from '../data/charts.table.ts';
import { parseNumbers } from '../kernel/dice.ts';
import { findNamed } from '../kernel/names.ts';
import { readCombatDice } from '../library/charts.ts';
import { parseStrength } from '../ocs/combat/odds.ts';
import { flag, rollFlag, wholeNumberFlag } from './flags.ts';

export function addCombatFlags(command: Command): Command {
  const { min, max } = combatTable.actionRatings;
  const required = [
    flag('--attack <strength>', 'the attack total, such as 17, 9.75 or 10/3', parseStrength),
    flag('--defence <strength>', 'the defence total', parseStrength),
    flag(
      '--line <line>',
      'open, close, very-close or extremely-close',
      (text) => findNamed(text, combatTable.lines, 'line').id,
    ),
    wholeNumberFlag('--attacker-ar', "the attacker's action rating, after its mode", min, max),
    wholeNumberFlag('--defender-ar', "the defender's action rating, after its mode", min, max),
  ];
  for (const option of required) command.addOption(option.makeOptionMandatory());
  return command
    .addOption(wholeNumberFlag('--hedgehog', 'the hedgehog level', 0, combatTable.maxHedgehog).default(0))
    .option('--overrun', 'the attack is an overrun', false)
    .addOption(
      flag(
        '--dice <surprise,shift,combat>',
        'three unmodified totals; the shift counts only with surprise',
        (text) => readCombatDice(parseNumbers(text), text),
      ),
    );
}

const amount = (what: string) => (text: string) => parseStrength(text, what).valueOf();

export function addBarrageFlags(command: Command): Command {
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
  return command
    .option('--air', 'aircraft fire, not artillery')
    .option('--ship', 'ships fire, not artillery')
    .option('--no-spotter', 'no friendly combat unit is next to the target')
    .addOption(wholeNumberFlag('--hedgehog', 'the hedgehog level', 0, combatTable.maxHedgehog).default(0))
    .option('--strat-mode', 'a target unit is in Strat Mode')
    .option('--short-range', `every aircraft is within ${barrageTable.shortRangeHexes} hexes of its base`)
    .option('--strategic-bombers', 'the mission has a strategic bomber')
    .addOption(rollFlag('--roll', 'the total of two dice', 2))
    .addOption(rollFlag('--loss-roll', 'the die for a 1/2 result', 1));
}
