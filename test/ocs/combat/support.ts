import { combatTable, unitRules } from '../../../src/data/charts.table.ts';
import { caseBlue as game } from '../../support/games.ts';
import { advance } from '../../../src/kernel/procedure.ts';
import { fight, openCombat } from '../../../src/ocs/combat/combat.ts';
import { oddsText, parseStrength } from '../../../src/ocs/combat/odds.ts';
import { parseUnits } from '../../../src/ocs/combat/unit-notation.ts';
import { weighBattle } from '../../../src/ocs/combat/weigh.ts';
import { headingText } from '../../../src/ocs/combat/words.ts';
import { groundNamed } from '../../../src/ocs/weather/weather.ts';

export const terrainTables = game.reference.terrain!;
export const battleTables = { combat: combatTable, units: unitRules, terrain: terrainTables };

export const units = (text: string) => parseUnits(unitRules, text);
export const result = (code: string) => combatTable.results.find((entry) => entry.code === code)!;

export const combat = (attack, defence, more = {}) => ({
  attack: parseStrength(String(attack)),
  defence: parseStrength(String(defence)),
  line: 'open',
  attackerAr: 3,
  defenderAr: 3,
  hedgehog: 0,
  overrun: false,
  ...more,
});

/** The odds and the starting column, as printed. */
export function start(attack, defence, line = 'open') {
  const opening = openCombat(combatTable, combat(attack, defence, { line }));
  return [oddsText(opening.odds), headingText(opening.line, opening.column)];
}

/** Fights with the totals that the rule asks for, in order. */
export function fought(situation, ...totals: number[]) {
  const opening = openCombat(combatTable, situation);
  const state = advance(() => fight(combatTable, opening), totals);
  if (!state.done) throw new Error(`Still wants the ${state.value.name} dice.`);
  const { finalColumn, result: entry } = state.value;
  return { ...state.value, column: headingText(opening.line, finalColumn), code: entry.code };
}

export const feature = (id: string) => terrainTables.features.find((terrain) => terrain.id === id)!;

/** Each stack is its units' text, or an object with `units` and any of `hexside`, `approach` and `pick`. */
export function weigh(stacks, defenders: string, { hex = ['open'], weather = 'dry', ...more } = {}) {
  const weighed = weighBattle(battleTables, {
    ground: groundNamed(game.weather, weather),
    hex: hex.map(feature),
    hedgehog: 0,
    overrun: false,
    stacks: stacks
      .map((stack) => (typeof stack === 'string' ? { units: stack } : stack))
      .map((stack) => ({
        approach: 'cross-country',
        pick: null,
        ...stack,
        units: units(stack.units),
        hexside: stack.hexside ? feature(stack.hexside) : null,
      })),
    tokens: null,
    defenders: units(defenders),
    defenceSupply: 'tokens',
    pick: null,
    proportional: false,
    noExploit: false,
    ...more,
  });
  const parts = weighed.attackers.stacks.flatMap(({ chosen }) => chosen.parts);
  return {
    ...weighed,
    parts,
    each: parts.map(({ strength }) => strength.toFraction()),
    bars: parts.map(({ bar }) => bar?.rule),
    attack: weighed.engagement?.combat.attack.toFraction(),
    defence: weighed.defenders.chosen.total.toFraction(),
  };
}
