import { campaignKind } from '../../src/campaign/kind.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { replay, run, undoable, undoTo } from '../../src/kernel/replay.ts';
import { parseMaps } from '../../src/ocs/maps.ts';
import { caseBlue } from '../support/games.ts';

export const kind = campaignKind(caseBlue);

/** The slot of a side's step. */
export function slot(side, id, nth = 0, game = caseBlue) {
  const { steps } = game.sides.find((one) => one.id === side) ?? game;
  return { step: steps.find((step) => step.id === id), nth };
}

/** A campaign in memory, played by commands. */
export function table({ game: played = caseBlue, maps, seed = 'test', ...setup } = {}) {
  const kind = campaignKind(played);
  const journal = startCampaign(
    played,
    { ...setup, maps: maps && parseMaps(played, maps) },
    { lineage: 'test', seed },
  );
  const game = {
    replay: replay(kind, journal.entries),
    get state() {
      return game.replay.state;
    },
    get now() {
      return game.state.current;
    },
    get turn() {
      return game.now.turn;
    },
    do(command) {
      game.replay = run(kind, game.replay, command);
      return game;
    },
    /** Runs a command that takes the turn first. */
    on: (command, ...args) => game.do(command(game.turn, ...args)),
    undo: () => game.do(undoTo(undoable(game.replay).at(-1).tap)),
    playTo(turn) {
      while (game.turn < turn) game.on(rollTheRest).on(closeTurn);
      return game;
    },
  };
  return game;
}
