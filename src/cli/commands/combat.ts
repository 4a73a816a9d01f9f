import type Fraction from 'fraction.js';
import { combatTable } from '../../data/combat.table.ts';
import { parseNumbers, typedTotal, type Roll } from '../../kernel/dice.ts';
import { found, InputError } from '../../kernel/errors.ts';
import { findNamed } from '../../kernel/names.ts';
import { play } from '../../kernel/procedure.ts';
import { combatChances, fight, openCombat } from '../../ocs/combat/combat.ts';
import { nextColumn, oddsText, parseStrength } from '../../ocs/combat/odds.ts';
import { quickEngagement } from '../../ocs/combat/weigh.ts';
import { combatSheet, combatVerdict, headingText } from '../../ocs/combat/words.ts';
import { flag, wholeNumberFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { oddsLines, verdictLines } from '../sheet-lines.ts';
import { terrainIfAny } from '../terrain-flags.ts';

interface Flags extends JsonFlag {
  readonly attack: Fraction;
  readonly defence: Fraction;
  readonly line: string;
  readonly attackerAr: number;
  readonly defenderAr: number;
  readonly hedgehog: number;
  readonly overrun: boolean;
  /** By the name of the throw. */
  readonly dice?: Readonly<Record<string, Roll>>;
}

function parseDice(text: string): Flags['dice'] {
  const [surprise, shift, combat, ...rest] = parseNumbers(text);
  if (surprise === undefined || shift === undefined || combat === undefined || rest.length > 0) {
    throw new InputError(
      'bad-roll',
      `"${text}" is not three numbers. Give the surprise total, the shift die and the combat total, such as 8,3,7.`,
    );
  }
  return { surprise: typedTotal(surprise, 2), shift: typedTotal(shift, 1), combat: typedTotal(combat, 2) };
}

export const define: DefineCommand = lookUp((command, io, scope) => {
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
  command
    .description('the exact chances of a combat, or its result for given dice')
    .addOption(wholeNumberFlag('--hedgehog', 'the hedgehog level', 0, combatTable.maxHedgehog).default(0))
    .option('--overrun', 'the attack is an overrun', false)
    .addOption(
      flag(
        '--dice <surprise,shift,combat>',
        'three unmodified totals; the shift counts only with surprise',
        parseDice,
      ),
    )
    .action(async (flags: Flags) => {
      const engagement = quickEngagement(flags, await terrainIfAny(scope));
      const opening = openCombat(combatTable, flags);
      const sheet = combatSheet(combatTable, engagement);
      const start = {
        odds: oddsText(opening.odds),
        line: opening.line.id,
        startColumn: headingText(opening.line, opening.column),
        surpriseModifier: opening.surpriseModifier,
        combatModifier: opening.combatModifier,
      };
      const { dice } = flags;
      if (!dice) {
        const next = nextColumn(opening.line, flags.attack, flags.defence);
        const { results } = combatChances(combatTable, opening);
        const data = {
          ...start,
          outcomes: [...results].map(([{ code }, probability]) => ({ result: code, probability })),
          nextColumn: next && {
            column: oddsText(next.heading),
            more: next.more.toFraction(),
            mustExceed: next.mustExceed,
          },
        };
        return answer(io, flags, data, () => oddsLines(sheet));
      }
      const { result: fought, throws } = play(
        () => fight(combatTable, opening),
        ({ name }) => found(dice[name], `${name} dice`),
      );
      const { surpriseRoll, surprise, shift, combatRoll } = fought;
      const { code: result, ...effects } = fought.result;
      const finalColumn = headingText(opening.line, fought.finalColumn);
      answer(
        io,
        flags,
        { ...start, surpriseRoll, surprise, shift, finalColumn, combatRoll, result, effects },
        () => verdictLines(sheet, combatVerdict(opening, engagement, fought), throws),
      );
    });
});
