// Reads each logged chart again, with the inputs and dice that it records.
import * as v from 'valibot';
import { chartName } from '../campaign/charts/words.ts';
import { afterCorrection, printedGame } from '../campaign/corrections/in-force.ts';
import type { EventOf } from '../campaign/events.ts';
import { checkWhole } from '../campaign/fields.ts';
import type { CampaignReplay } from '../campaign/file.ts';
import type { Audit } from '../campaign/log.ts';
import { recordOf, recordsBefore, type Campaign, type TurnRecord } from '../campaign/state.ts';
import type { Discrepancy } from '../campaign/verify/verify.ts';
import { chartsOf } from '../data/charts.ts';
import { InputError } from '../kernel/errors.ts';
import { byId, unique } from '../kernel/lists.ts';
import { weakMemo } from '../kernel/memo.ts';
import { play, typedThrow } from '../kernel/procedure.ts';
import { turnText } from '../ocs/calendar.ts';
import { attritionSheet } from '../ocs/charts/attrition-words.ts';
import { parseStacks } from '../ocs/charts/attrition.ts';
import { barrageChart, barrageSheet } from '../ocs/charts/barrage-words.ts';
import { diceSheet, MAX_DICE } from '../ocs/charts/dice-words.ts';
import { readAnswers } from '../ocs/charts/fields.ts';
import { formCharts } from '../ocs/charts/form-charts.ts';
import type { Charts } from '../ocs/charts/read-charts.ts';
import type { Sheet } from '../ocs/charts/sheet.ts';
import { parseStrength } from '../ocs/combat/odds.ts';
import { quickEngagement } from '../ocs/combat/weigh.ts';
import { combatSheet } from '../ocs/combat/words.ts';

type Logged = EventOf<'chart'>;

/** As typed, where a sum may have been left open. */
const strength = v.pipe(
  v.string(),
  v.transform((text) => parseStrength(text.replace(/[+/*×\s]+$/, ''))),
);
const target = { line: v.string(), hedgehog: v.number() };
const combatSchema = v.object({
  ...target,
  attack: strength,
  defence: strength,
  attackerAr: v.number(),
  defenderAr: v.number(),
  overrun: v.boolean(),
});
/** As the command line logs it. The app logs the answers to the chart's fields. */
const barrageSchema = v.object({
  ...target,
  firer: v.picklist(['artillery', 'air', 'ship']),
  strength: v.number(),
  re: v.number(),
  spotter: v.boolean(),
  stratMode: v.boolean(),
  shortRange: v.boolean(),
  strategicBombers: v.boolean(),
});

function sheetOf(charts: Charts, { chart, inputs }: Logged): Sheet | undefined {
  const { combatTable, barrageTable, attritionTable } = charts;
  if (chart === combatTable.id) {
    const combat = v.safeParse(combatSchema, inputs);
    if (!combat.success) throw new InputError('bad-event', 'Its strengths and ratings are not recorded.');
    return combatSheet(combatTable, quickEngagement(combat.output, undefined));
  }
  if (chart === barrageTable.id && v.is(barrageSchema, inputs)) return barrageSheet(barrageTable, inputs);
  if (chart === attritionTable.id) {
    const sheet = attritionSheet(attritionTable, parseStacks(attritionTable, String(inputs['stacks'] ?? '')));
    if (!sheet) throw new InputError('bad-event', 'Its stacks are not recorded.');
    return sheet;
  }
  if (chart === 'dice')
    return diceSheet('', checkWhole(Number(inputs['dice']), 'The number of dice', 1, MAX_DICE));
  const form = byId([barrageChart(barrageTable, combatTable.maxHedgehog), ...formCharts(charts)], chart);
  return form?.sheet(readAnswers(form.fields, (id) => (inputs[id] === true ? '1' : inputs[id]?.toString())));
}

/** What is wrong with it by these charts, if anything. */
function faultOf(charts: Charts, event: Logged): string | undefined {
  try {
    const procedure = sheetOf(charts, event)?.procedure;
    if (!procedure) return undefined;
    const { result } = play(procedure, (wanted, i) => {
      const { label, roll } = event.rolls[i] ?? {};
      if (!roll || label !== wanted.name || (!roll.typed && roll.faces.length !== wanted.count))
        throw new InputError('bad-roll', `It lacks the dice for "${wanted.name}".`);
      return typedThrow(wanted, roll.total);
    });
    const { headline, summary = headline } = result;
    const said = [event.result.slice(0, headline.length + 1), event.summary ?? summary];
    if (said[0] === `${headline}.` && said[1] === summary) return undefined;
    return `records another result than "${summary}", which its dice give.`;
  } catch (error) {
    if (error instanceof InputError) return `cannot be worked out again. ${error.message}`;
    throw error;
  }
}

/** The charts as they stood at any moment of a turn: a roll's may have been corrected since, or put back. */
const chartsDuring = weakMemo((record: TurnRecord, campaign: Campaign): Charts[] => {
  const earlier = recordsBefore(campaign, record);
  const { game = printedGame(record.game), corrections } = earlier.at(-1) ?? {};
  let now: TurnRecord = { ...record, game, corrections };
  const games = [game];
  for (const event of record.events) {
    if (event.type !== 'correction' && event.type !== 'retraction') continue;
    now = { ...now, ...afterCorrection(earlier, now, event) };
    games.unshift(now.game);
  }
  return unique(games.map(chartsOf));
});

/** Format 1 keeps too little of a chart, and has no `ordinal`. */
export function chartDiscrepancies({ folded, state }: CampaignReplay, audit?: Audit): Discrepancy[] {
  return folded.flatMap(({ n, event }): Discrepancy[] => {
    if (event.type !== 'chart' || event.ordinal === undefined) return [];
    const record = recordOf(state, event.turn) ?? state.current;
    const faults = chartsDuring(record, state).map((charts) => faultOf(charts, event));
    if (faults.includes(undefined)) return [];
    const message = `Event ${n} (${turnText(event.turn)}, ${chartName(event)}) ${faults[0] ?? ''}`;
    return [{ n, turn: event.turn, cause: audit?.has(n) ? 'witness' : 'tables', message }];
  });
}
