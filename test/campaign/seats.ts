import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { merge } from '../../src/kernel/merge.ts';
import { replay, run, undoable, undoTo } from '../../src/kernel/replay.ts';
import { caseBlue } from '../support/games.ts';
import { kind } from './play.ts';

export const begun = (lineage = 'team', setup = {}) =>
  startCampaign(caseBlue, { name: 'Team', first: '1942-06-05', ...setup }, { lineage, seed: 'seats' });

/** One seat's copy of a campaign. */
export function device(seat: string, from = begun()) {
  const self = {
    replay: replay(kind, from.entries, seat),
    get journal() {
      return { ...from, entries: self.replay.entries };
    },
    get state() {
      return self.replay.state;
    },
    do(command) {
      self.replay = run(kind, self.replay, command);
      return self;
    },
    on: (command, ...args) => self.do(command(self.state.current.turn, ...args)),
    undo: (withOthers?) => self.do(undoTo(undoable(self.replay).at(-1)?.id, withOthers)),
    takeIn(other) {
      const merged = merge(kind, self.journal, other.journal, { seat, asked: true });
      self.replay = merged.replay;
      return merged;
    },
  };
  return self;
}

export const combat = (state) => [
  chartRoll(state, 'combat', (dice) => ({ value: dice('Dice', 6), title: 'Combat', inputs: {}, result: '' }))
    .event,
];

export const typed = (a: number, b: number) => ({ faces: [a, b], total: a + b, typed: true });
