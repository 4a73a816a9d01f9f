import { found } from '../../kernel/errors.ts';
import { plural, signed } from '../../kernel/text.ts';
import { gridOf } from '../charts/roll-table.ts';
import { chanceWhere, type Chance, type Sheet, type Verdict } from '../charts/sheet.ts';
import { combatChances, fight, openCombat, type Combat, type Fight, type Opening } from './combat.ts';
import { nextColumn, oddsText } from './odds.ts';
import { resultReminders } from './reminder-words.ts';
import { earnsExploit, resultSentences, stepsOf } from './result-words.ts';
import type { CombatResult, CombatTable, Line } from './table.ts';
import { strengthText } from './unit-words.ts';
import type { Engagement } from './weigh.ts';

export const headingText = (line: Line, column: number): string =>
  oddsText(found(line.headings[column], `column ${column}`));

function nextColumnText({ line }: Opening, combat: Combat): string {
  const next = nextColumn(line, combat.attack, combat.defence);
  if (!next) return 'More strength gains no column.';
  const more = strengthText(next.more);
  const amount = next.more.equals(0) ? 'Any' : next.mustExceed ? `Over ${more}` : more;
  return `${amount} more strength reaches ${oddsText(next.heading)}.`;
}

export function combatVerdict(opening: Opening, engagement: Engagement, fought: Fight): Verdict {
  const { surprise, shift, result } = fought;
  const column = headingText(opening.line, fought.finalColumn);
  const stopped = fought.finalColumn === opening.column + shift ? '' : ', to the edge';
  const shifted = `${plural(Math.abs(shift), 'column')} ${shift > 0 ? 'right' : 'left'}${stopped}`;
  const start = headingText(opening.line, opening.column);
  return {
    headline: result.code,
    summary: `${start === column ? '' : `${start} → `}${column} · ${result.code}`,
    hurts: [
      ...(result.attackerLoss + result.attackerOptions > 0 ? (['attacker'] as const) : []),
      ...(result.defenderLoss + result.defenderOptions > 0 ? (['defender'] as const) : []),
    ],
    sentences: resultSentences(result, engagement),
    reminders: resultReminders(result, engagement),
    working: [
      {
        label: `Surprise roll ${signed(opening.surpriseModifier)} = ${fought.surpriseRoll}`,
        value: surprise ? `${surprise}, ${shifted}` : 'no surprise',
      },
      {
        label: `Combat roll ${signed(opening.combatModifier)} = ${fought.combatRoll}`,
        value: `${column} column`,
      },
    ],
    cells: [{ ...fought.cell, column }],
  };
}

function chancesOf(
  table: CombatTable,
  opening: Opening,
  engagement: Engagement,
): Pick<Sheet, 'key' | 'lists'> {
  const { results, surprise } = combatChances(table, opening);
  const chance = (label: string, test: (result: CombatResult) => boolean): Chance =>
    chanceWhere(results, label, test);
  const steps = stepsOf(engagement.forces?.defender);
  const { exploitAr } = engagement;
  return {
    key: [
      chance('Defender loses a step', (result) => result.defenderLoss > 0),
      chance('Defender has an option', (result) => result.defenderOptions > 0),
      chance('Attacker loses a step', (result) => result.attackerLoss > 0),
      chance(exploitAr === null ? 'Exploit (barred)' : `Exploit (AR ${exploitAr})`, (result) =>
        earnsExploit(result, engagement),
      ),
    ],
    lists: [
      {
        title: 'More chances',
        chances: [
          { label: 'Attacker gains surprise', probability: surprise.get('attacker') ?? 0 },
          { label: 'Defender gains surprise', probability: surprise.get('defender') ?? 0 },
          chance('Attacker has an option', (result) => result.attackerOptions > 0),
          chance('Defender becomes DG', (result) => result.defenderDg),
          ...(steps ? [chance('Defender destroyed outright', (result) => result.defenderLoss >= steps)] : []),
        ],
        note: 'Surprise is included. "Loses a step" counts L results alone: an option can cost a step too. An attacker that retreats frees the defender of its options.',
      },
      {
        title: 'Each result',
        chances: [...results].map(([{ code }, probability]) => ({ label: code, probability })),
      },
    ],
  };
}

const totalsText = ({ attack, defence }: Combat): string =>
  `${strengthText(attack)} against ${strengthText(defence)}`;

/** What the totals alone tell, before the action ratings are known. */
export function oddsWords(
  table: CombatTable,
  combat: Combat,
): { headline: string; details: [string, string] } {
  const opening = openCombat(table, combat);
  const [odds, column] = [oddsText(opening.odds), headingText(opening.line, opening.column)];
  const read = `${totalsText(combat)}${odds === column ? '' : ` is ${odds}`}: ${opening.line.name} ${column}`;
  return { headline: column, details: [read, nextColumnText(opening, combat)] };
}

export function combatSheet(table: CombatTable, engagement: Engagement): Sheet {
  const { combat } = engagement;
  const opening = openCombat(table, combat);
  const { line } = opening;
  const [odds, column] = [oddsText(opening.odds), headingText(line, opening.column)];
  const totals = totalsText(combat);
  const [read, next] = oddsWords(table, combat).details;
  const unlisted = odds !== column;
  const ratings = `${combat.attackerAr} against ${combat.defenderAr}`;
  const hedgehog = combat.hedgehog > 0 ? `, hedgehog ${combat.hedgehog}` : '';
  const range = table.surprise[combat.overrun ? 'overrun' : 'regular'];
  return {
    title: combat.overrun ? 'Overrun' : 'Combat',
    situation: `${totals}, ${odds} on the ${line.name} line${unlisted ? ` (${column} column)` : ''}, AR ${ratings}${hedgehog}`,
    headline: column,
    details: [`${read}, roll ${signed(opening.combatModifier)}`, next],
    costs: {},
    ...chancesOf(table, opening, engagement),
    working: [
      { label: totals, value: odds },
      { label: `Column on the ${line.name} line`, value: column },
      { label: `Action ratings, ${ratings}`, value: signed(combat.attackerAr - combat.defenderAr) },
      ...(combat.hedgehog > 0
        ? [
            { label: 'Hedgehog, on surprise', value: signed(table.surprise.hedgehog) },
            { label: 'Hedgehog, on combat', value: signed(-combat.hedgehog) },
          ]
        : []),
      { label: 'Attacker gains surprise on', value: `${range.attackerAtLeast} or more` },
      { label: 'Defender gains surprise on', value: `${range.defenderAtMost} or less` },
    ],
    doubts: [],
    tables: [{ id: table.id, grid: gridOf({ ...table, columns: line.headings.map(oddsText) }), column }],
    *procedure() {
      return combatVerdict(opening, engagement, yield* fight(table, opening));
    },
  };
}
