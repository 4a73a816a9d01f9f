import { campaignKind } from '../../src/campaign/kind.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { closeTurn, rollTheRest } from '../../src/campaign/turn.ts';
import { rules } from '../../src/data/rules.ts';
import { replay, run, undoable, undoTo } from '../../src/kernel/replay.ts';
import { parseMaps } from '../../src/ocs/maps.ts';

export const kind = campaignKind(rules);

/** A campaign in memory, played by commands. */
export function table({ maps = 'gbii,eatg,cb', seed = 'test', ...setup } = {}) {
  const journal = startCampaign(
    rules,
    { ...setup, maps: parseMaps(rules.game, maps) },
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
