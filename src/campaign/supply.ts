import type { Roll } from '../kernel/dice.ts';
import { sameJson } from '../kernel/hash.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import type { Side } from '../ocs/side.ts';
import { supplyPoints, supplyStatus } from '../ocs/supply/supply.ts';
import { rollFor } from './dice.ts';
import type { EventOf } from './events.ts';
import { checkWhole } from './fields.ts';
import { eventsOf, onTurn, situationOf, type CampaignCommand, type TurnRecord } from './state.ts';

export const MAX_SP = 999;

export function supplyOf(record: TurnRecord, side: Side): EventOf<'supply'> | undefined {
  return eventsOf(record, 'supply').findLast((event) => event.side === side.id);
}

function worked(game: Game, record: TurnRecord, side: Side, roll: Roll): EventOf<'supply'> {
  const situation = situationOf(record, side);
  const { value: status, steps: terms } = supplyStatus(game, side, situation);
  const { sp } = supplyPoints(side, situation.options, status, roll.total);
  return { type: 'supply', turn: record.turn, side: side.id, how: 'rolled', roll, status, terms, sp };
}

/** What the same dice give as things stand now, if that is not what was recorded. */
export function reworkedSupply(game: Game, record: TurnRecord, side: Side): EventOf<'supply'> | undefined {
  const before = supplyOf(record, side);
  if (!before?.roll || before.how === 'overruled') return undefined;
  const now = worked(game, record, side, before.roll);
  return sameJson({ ...now, how: before.how }, before) ? undefined : { ...now, how: 'reworked' };
}

export function rollSupply(turn: Turn, side: Side, typed?: Roll): CampaignCommand {
  return onTurn(turn, (campaign) => {
    if (supplyOf(campaign.current, side)) return [];
    const roll = typed ?? rollFor(campaign, { side: side.id, purpose: 'supply' }, 2);
    return [worked(campaign.rules.game, campaign.current, side, roll)];
  });
}

export function reworkSupply(turn: Turn, side: Side): CampaignCommand {
  return onTurn(turn, ({ rules, current }) => [reworkedSupply(rules.game, current, side) ?? []].flat());
}

export function overruleSupply(turn: Turn, side: Side, sp: number): CampaignCommand {
  return onTurn(turn, ({ rules, current }) => {
    checkWhole(sp, 'The number of SPs', 0, MAX_SP);
    if (supplyOf(current, side)?.sp === sp) return [];
    const { value: status, steps: terms } = supplyStatus(rules.game, side, situationOf(current, side));
    return [{ type: 'supply', turn, side: side.id, how: 'overruled', roll: null, status, terms, sp }];
  });
}
