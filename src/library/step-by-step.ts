// The library's play step by step, and by mail. Each function gives a new campaign, and changes none.
import { checkWhole } from '../campaign/fields.ts';
import { chartsOf } from '../data/charts.ts';
import { InputError } from '../kernel/errors.ts';
import { findNamed } from '../kernel/names.ts';
import { parseStrength } from '../ocs/combat/odds.ts';
import { merging, noting, takenIn, undoing } from './play/by-mail.ts';
import { plannedBarrage, plannedCombat, readCombatDice } from './charts.ts';
import type { BarrageInput, CombatInput, SeatInput, StepInput } from './inputs.ts';
import { played } from './play/job.ts';
import { campaignOf, journalOf, openPlain } from './open.ts';
import { checkFields, readDice } from './read-input.ts';
import type { After, BarrageResult, Campaign, CombatResult, Explanation, Faces, TakenIn } from './results.ts';
import { rollingChart } from './play/roll-chart.ts';
import { rolling } from './play/roll-step.ts';

/** Rolls one step of the open turn, and leaves the turn open. The result also has the fields of that step's look-up. */
export function rollStep(
  campaign: Campaign,
  step: string,
  input: StepInput = {},
): After<Explanation & Readonly<Record<string, unknown>>> {
  return played(campaign, input, function* ({ replay }) {
    if (typeof step !== 'string') throw new InputError('bad-input', 'Name the step, such as "weather".');
    return { ...(yield* rolling(replay, step, input)) };
  });
}

const CHART_FIELDS = ['seat', 'side', 'place', 'line', 'hedgehog'] as const;

export function rollCombat(campaign: Campaign, input: CombatInput): After<CombatResult & Faces> {
  const own = ['attack', 'defence', 'line', 'attackerAr', 'defenderAr'] as const;
  checkFields(input, [...CHART_FIELDS, ...own, 'overrun', 'dice'], own);
  return played(campaign, input, function* ({ game, replay }) {
    const { combatTable: table } = chartsOf(game);
    const { min, max } = table.actionRatings;
    const combat = {
      attack: parseStrength(String(input.attack)),
      defence: parseStrength(String(input.defence)),
      line: findNamed(input.line, table.lines, 'line').id,
      attackerAr: checkWhole(input.attackerAr, 'An action rating', min, max),
      defenderAr: checkWhole(input.defenderAr, 'An action rating', min, max),
      hedgehog: checkWhole(input.hedgehog ?? 0, 'A hedgehog', 0, table.maxHedgehog),
      overrun: input.overrun ?? false,
      dice: input.dice && readCombatDice(input.dice),
    };
    return (yield* rollingChart(replay, plannedCombat(table, combat, game.reference.terrain), input)).data;
  });
}

export function rollBarrage(campaign: Campaign, input: BarrageInput): After<BarrageResult & Faces> {
  const own = ['strength', 're', 'line'] as const;
  const flags = ['air', 'ship', 'spotter', 'stratMode', 'shortRange', 'strategicBombers'] as const;
  checkFields(input, [...CHART_FIELDS, ...own, ...flags, 'roll', 'lossRoll'], own);
  return played(campaign, input, function* ({ game, replay }) {
    const { barrageTable: table, combatTable } = chartsOf(game);
    const chart = plannedBarrage(table, {
      ...input,
      strength: parseStrength(String(input.strength)).valueOf(),
      re: parseStrength(String(input.re), 'size in RE').valueOf(),
      line: findNamed(input.line, table.lines, 'line').id,
      hedgehog: checkWhole(input.hedgehog ?? 0, 'A hedgehog', 0, combatTable.maxHedgehog),
      spotter: input.spotter ?? true,
      roll: readDice('roll', input.roll, { count: 2 })[0],
      lossRoll: readDice('lossRoll', input.lossRoll, { count: 1 })[0],
    });
    return (yield* rollingChart(replay, chart, input)).data;
  });
}

/** Adds a line to the open turn's note. */
export function addNote(
  campaign: Campaign,
  text: string,
  input: SeatInput = {},
): After<{ readonly note: string }> {
  checkFields(input, ['seat']);
  checkFields({ text }, ['text'], ['text']);
  return played(campaign, input, ({ replay }) => noting(replay, text));
}

/** Takes back the seat's last tap. With `withOthers`, what others built on it is set aside. */
export function undoLast(
  campaign: Campaign,
  input: SeatInput & { readonly withOthers?: boolean } = {},
): After<{ readonly undone: string }> {
  checkFields(input, ['seat', 'withOthers']);
  return played(campaign, input, ({ replay }) => undoing(replay, input.withOthers));
}

/** A campaign with all that another copy of it has. */
export function mergeCampaigns(campaign: Campaign, other: Campaign): After<TakenIn> {
  const news = merging(campaign.name, openPlain(campaign).replay, journalOf(other));
  return { ...takenIn(news), campaign: campaignOf(campaign.name, news.replay) };
}
