// A side's order of arrival may reach a campaign that is under way. The turns played without it stay without it.
import { hasSchedule, type ScheduledSide } from '../../ocs/arrivals/owners.ts';
import type { Game } from '../../ocs/game.ts';
import type { EventOf } from '../events.ts';
import { sidesKept, type TurnRecord } from '../state.ts';

/** Whether a turn was played with this side's order of arrival. Format 1 had the first side's alone. */
export const playedWith = (game: Game, { entries }: EventOf<'close'>, side: string): boolean =>
  entries ? side in entries : side === game.sides[0].id;

/** The sides whose order of arrival a turn follows. */
export const sidesScheduled = (record: TurnRecord): ScheduledSide[] =>
  sidesKept(record)
    .filter(hasSchedule)
    .filter(({ id }) => !record.closed || playedWith(record.game, record.closed, id));
