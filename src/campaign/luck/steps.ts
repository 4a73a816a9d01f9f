import { mean } from '../../kernel/distribution.ts';
import { unique } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { countOf, rollOddsFor, settledOdds, type Count } from '../../ocs/forecast/step-odds.ts';
import { countSp } from '../../ocs/forecast/supply.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import type { Situation } from '../../ocs/situation.ts';
import { isByHand, sideOf, type Step } from '../../ocs/steps/step.ts';
import type { TableEvent } from '../events.ts';
import { foldCampaign } from '../fold.ts';
import { resultsOf, stepOf } from '../steps/slots.ts';
import { recordsBefore, situationOf, type Campaign, type TurnRecord } from '../state.ts';
import { isRolled, measure, type Measure } from './measure.ts';

export interface StepLuck {
  readonly step: Step;
  /** The SPs, or the points of every kind that reached the table. An extra roll has no total. */
  readonly total?: Measure;
  /** Each kind of repl, or each result of an extra roll. */
  readonly parts: readonly (Measure & { readonly name: string })[];
  /** How many results are left out because the player set them. */
  readonly overruled: number;
}

/** The turn as it stood before an event. The weather or a fact may have changed since. */
function recordAt(campaign: Campaign, record: TurnRecord, event: TableEvent): TurnRecord {
  const at = record.events.indexOf(event);
  const events = record.events.slice(0, at);
  if (
    !record.events
      .slice(at)
      .some(({ type }) => ['facts', 'settings', 'correction', 'retraction'].includes(type))
  )
    return { ...record, events };
  const before = [...recordsBefore(campaign, record).flatMap((one) => one.events), ...events];
  const entries = before.map((one, i) => ({ n: i + 2, tap: i + 2, event: one, hash: '' }));
  return foldCampaign(campaign.records[0]?.game ?? campaign.game, entries, campaign.seed).current;
}

function stepLuck(campaign: Campaign, step: Step): StepLuck {
  const oddsIn = memo((game: Game) => rollOddsFor(game, stepOf(game, { step: step.id, side: step.side })));
  const results = campaign.records.flatMap((record) =>
    resultsOf(record, step).map((event) => ({ record, event })),
  );
  const rolls = results
    // A roll that was reworked because it was no longer due has no modified roll, and gave nothing.
    .filter(({ event }) => isRolled(event) && event.modifiedRoll !== null)
    .map(({ record, event }) => {
      const then = recordAt(campaign, record, event);
      const situation: Situation = situationOf(then, sideOf(then.game, step));
      return { odds: oddsIn(then.game)(situation), got: settledOdds(event) };
    });
  const measured = (count: Count): Measure =>
    measure(rolls.map(({ odds, got }) => ({ odds: count(odds), result: mean(count(got)) })));
  const keptOf = (kinds: readonly string[]): Measure => measured(({ kept }) => kept(kinds));
  const own = { step, overruled: results.filter(({ event }) => !isRolled(event)).length };
  if (step.kind === 'supply') return { ...own, total: measured(countSp()), parts: [] };
  if (step.kind === 'repls') {
    const parts = step.awards.map(({ id, name }) => ({ name, ...keptOf([id]) }));
    return { ...own, total: keptOf(step.awards.map(({ id }) => id)), parts };
  }
  const texts = unique(rolls.flatMap(({ odds }) => [...odds.outcomes.keys()].map(({ text = '' }) => text)));
  return {
    ...own,
    parts: texts.map((name) => ({ name, ...measured(countOf(({ text }) => Number(text === name))) })),
  };
}

/** Each of the side's steps that is rolled with dice, and then the game's own. */
export const luckOf = (campaign: Campaign, side: Side): StepLuck[] =>
  [...side.steps, ...campaign.game.steps]
    .filter((step) => step.dice && !isByHand(step))
    .map((step) => stepLuck(campaign, step));
