// The optional sequence of play: who goes first, and which phase the table has reached.
import type { Roll } from '../kernel/dice.ts';
import type { Turn } from '../ocs/calendar.ts';
import { sideNamed, type Game } from '../ocs/game.ts';
import { legsOf, stagesOf, type Sequence, type Stage } from '../ocs/sequence/sequence.ts';
import { initiativePurpose, rollFor } from './dice/keys.ts';
import type { EventOf } from './events.ts';
import { eventsOf, onTurn, SEQUENCE, type CampaignCommand, type TurnRecord } from './state.ts';

export const initiativeOf = (record: TurnRecord): EventOf<'initiative'> | undefined =>
  eventsOf(record, 'initiative').at(-1);

export const phaseOf = (record: TurnRecord): EventOf<'phase'> | undefined => eventsOf(record, 'phase').at(-1);

/** The sides throw in turn, round after round. This is the side whose throw beat the others in the last round. */
export function initiativeWinner({ sides }: Game, rolls: readonly Roll[]): string | undefined {
  if (rolls.length === 0 || rolls.length % sides.length !== 0) return undefined;
  const totals = rolls.slice(-sides.length).map(({ total }) => total);
  const best = Math.max(...totals);
  return totals.indexOf(best) === totals.lastIndexOf(best) ? sides[totals.indexOf(best)]?.id : undefined;
}

/** Two dice for each side, and again on a tie. The app rolls whatever `typed` leaves out. */
export function rollInitiative(turn: Turn, typed: readonly Roll[] = []): CampaignCommand {
  return onTurn(turn, (campaign) => {
    if (initiativeOf(campaign.current)) return [];
    const { game } = campaign;
    const rolls: { side: string; roll: Roll }[] = [];
    for (let round = 0; ; round++) {
      for (const { id: side } of game.sides) {
        rolls.push({
          side,
          roll: typed[rolls.length] ?? rollFor(campaign, initiativePurpose(side, round), 2),
        });
      }
      const winner = initiativeWinner(
        game,
        rolls.map(({ roll }) => roll),
      );
      if (winner) return [{ type: 'initiative', turn, rolls, winner }];
    }
  });
}

/** Says who goes first this turn, and whose phase it is now. */
export function goToPhase(
  turn: Turn,
  to: Pick<EventOf<'phase'>, 'first' | 'side' | 'phase'>,
): CampaignCommand {
  return onTurn(turn, ({ current }) => {
    const now = phaseOf(current);
    const there = now?.first === to.first && now.side === to.side && now.phase === to.phase;
    return there ? [] : [{ type: 'phase', turn, ...to }];
  });
}

/** Starts the first player's turn, at its first stop. */
export function beginWith(turn: Turn, sequence: Sequence, first: string): CampaignCommand {
  const [leg] = legsOf(stagesOf(sequence, [], first));
  return goToPhase(turn, { first, side: first, phase: leg?.stop.phase.id ?? '' });
}

/** Where the table stands, if it follows the sequence and has said who goes first. */
export function stageOf(sequence: Sequence, record: TurnRecord): Stage | undefined {
  const now = record.settings.extras.includes(SEQUENCE) ? phaseOf(record) : undefined;
  const phase = sequence.phases.find(({ id }) => id === now?.phase);
  return now && phase && { side: now.side, phase };
}

export const opponentOf = ({ sides }: Game, side: string): string =>
  sides.find(({ id }) => id !== side)?.id ?? side;

/** `Axis turn · Reaction (Soviet acts)`. */
export function stageName(game: Game, { side, phase }: Stage): string {
  const actor = phase.opponent ? ` (${sideNamed(game, opponentOf(game, side)).name} acts)` : '';
  return `${sideNamed(game, side).name} turn · ${phase.name}${actor}`;
}
