import { chartsOf } from '../../data/charts.ts';
import { found } from '../../kernel/errors.ts';
import { plannedCombat, type CombatDice } from '../../library/charts.ts';
import { combatChances, openCombat, type Combat } from '../../ocs/combat/combat.ts';
import { nextColumn, oddsText } from '../../ocs/combat/odds.ts';
import { addCombatFlags } from '../chart-flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { oddsLines, verdictLines } from '../sheet-lines.ts';
import { terrainIfAny } from '../terrain-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  addCombatFlags(command)
    .description('the exact chances of a combat, or its result for given dice')
    .action(async (flags: Combat & JsonFlag & { dice?: CombatDice }) => {
      const { combatTable } = chartsOf(scope.game);
      const { sheet, start, resolve } = plannedCombat(combatTable, flags, await terrainIfAny(scope));
      if (flags.dice) {
        const { data, verdict, throws } = resolve((name, _, typed) => found(typed, `${name} dice`));
        return answer(io, flags, data, () => verdictLines(sheet, verdict, throws));
      }
      const opening = openCombat(combatTable, flags);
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
      answer(io, flags, data, () => oddsLines(sheet));
    });
});
