import { describe, expect, it } from 'vitest';
import { ledgerOf } from '../../src/campaign/forces/ledger.ts';
import { forcesTables } from '../../src/campaign/forces/tables.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { factsOf } from '../../src/campaign/state.ts';
import { replay } from '../../src/kernel/replay.ts';
import { unitName } from '../../src/ocs/arrivals/words.ts';
import { loadOwnGame } from '../../src/ocs/load-game.ts';
import { editedFiles } from '../support/game-files.ts';

const withStart = (axis) =>
  loadOwnGame(
    editedFiles('case-blue', ({ game }) =>
      game.scenarios.push({ id: 'mine', name: 'Mine', first: '19 Nov 42', starts: { axis } }),
    ),
  );

describe('a scenario’s start', () => {
  it('gives a campaign its caps, stocks, pool and dead pile', () => {
    const game = withStart({
      status: 7,
      rail: { gbii: 3, eatg: 2 },
      pax: 4,
      pools: { eatg: ['2x Alert Bn'] },
      dead: ['20-4-3 Inf Div (62, 294), 4 steps'],
    });
    const setup = { scenario: 'mine', facts: { axis: { facts: [], rail: { eatg: 1 } } } };
    const journal = startCampaign(game, setup, { lineage: 'test', seed: 'a' });
    const { state } = replay(campaignKind(game), journal.entries);
    const { stock, pool, losses } = ledgerOf(forcesTables(game.sides[0], game.reference), state);
    expect(state.current.turn).toBe('1942-11-19');
    expect(factsOf(state.current, game.sides[0])).toMatchObject({ status: 7, rail: { gbii: 3, eatg: 1 } });
    expect(stock).toEqual({ pax: 4, eq: 0 });
    expect(pool.map(({ set, unit }) => `${set} ${unit.type}`)).toEqual(['eatg Alert Bn', 'eatg Alert Bn']);
    expect(losses.map(({ unit, steps }) => [unitName(unit), steps])).toEqual([
      [expect.stringContaining('62'), 4],
      [expect.stringContaining('294'), 4],
    ]);
  });

  it.each([
    [{ dead: ['20-4-3 Inf Div (62)'] }, 'scenario mine: axis: 20-4-3 Inf Div (62): say how many steps'],
    [{ rail: { moon: 1 } }, 'unknown map set "moon"'],
  ])('is refused with its cause: %j', (start, cause) => {
    expect(() => withStart(start)).toThrow(cause);
  });
});
