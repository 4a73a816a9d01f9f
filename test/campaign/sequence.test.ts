import { describe, expect, it } from 'vitest';
import { goToPhase, initiativeOf, phaseOf, rollInitiative } from '../../src/campaign/sequence.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { hasUnrolled } from '../../src/campaign/turn.ts';
import { sequence } from '../../src/data/sequence.table.ts';
import { typedTotal } from '../../src/kernel/dice.ts';
import { legsOf, phaseLimits, stagesOf } from '../../src/ocs/sequence/sequence.ts';
import { beyondTheRhine, caseBlue, thirdWinter } from '../support/games.ts';
import { table } from './play.ts';

const PHASES = [
  'refit',
  'reinforcement',
  'movement',
  'supply',
  'reaction',
  'combat',
  'exploitation',
  'clean-up',
];

describe('the sequence of play', () => {
  it('runs through both player turns', () => {
    expect(
      stagesOf(sequence, ['axis', 'soviet'], 'soviet').map(({ side, phase }) => `${side} ${phase.id}`),
    ).toEqual(['soviet', 'axis'].flatMap((side) => PHASES.map((phase) => `${side} ${phase}`)));
  });

  it('stops three times in a player turn, and shows every phase once, in order', () => {
    const stages = stagesOf(sequence, ['axis', 'soviet'], 'axis');
    const legs = legsOf(stages);
    expect(legs.slice(0, 3).map(({ stop }) => stop.phase.id)).toEqual(['movement', 'combat', 'exploitation']);
    expect(legs.flatMap((leg) => leg.stages)).toEqual(stages);
  });

  it('rolls again on a tie, and the higher roll chooses', () => {
    const game = table().on(
      rollInitiative,
      [7, 7, 4, 9].map((total) => typedTotal(total, 2)),
    );
    expect(initiativeOf(game.now)).toMatchObject({ winner: 'soviet', rolls: { length: 4 } });
    game.on(goToPhase, { first: 'axis', side: 'axis', phase: 'supply' });
    expect(phaseOf(game.now)).toMatchObject({ first: 'axis', phase: 'supply' });
  });

  it('adds nothing to the two taps of a turn', () => {
    expect(hasUnrolled(table({ extras: ['sequence'] }).on(rollTheRest).state)).toBe(false);
  });

  it('names the weather only where it bites', () => {
    const biting = (conditions, pattern) =>
      sequence.phases
        .filter((phase) => pattern.test(phaseLimits(caseBlue.weather, phase, conditions).join()))
        .map(({ id }) => id);
    expect(biting({ ground: 'dry', flight: 'normal' }, /./)).toEqual([]);
    expect(biting({ ground: 'dry', flight: 'limited' }, /no air/)).toEqual(['reaction', 'exploitation']);
    expect(biting({ ground: 'deep-freeze', flight: 'normal' }, /half rate/)).toEqual(['refit']);
    expect(biting({ ground: 'mud', flight: 'normal' }, /pays the Mud/)).toEqual([
      'movement',
      'reaction',
      'exploitation',
    ]);
  });

  it("keeps aircraft to the Movement Phase only where the game's table does", () => {
    const movement = sequence.phases.find(({ id }) => id === 'movement');
    const said = ({ weather }, flight) => phaseLimits(weather, movement, { ground: 'dry', flight }).join();
    expect(said(beyondTheRhine, 'limited')).toContain('the only phase for your aircraft');
    expect(said(beyondTheRhine, 'none')).toContain('No flight. No missions.');
    expect(said(thirdWinter, 'limited')).toBe("Limited flight. See your game's rules.");
  });
});
