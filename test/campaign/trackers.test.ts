import { describe, expect, it } from 'vitest';
import { eventWords } from '../../src/campaign/event-words.ts';
import { awaitsPhase, dueReminders, markReminder } from '../../src/campaign/own/reminders.ts';
import {
  addToTracker,
  dropTracker,
  renameTracker,
  scenarioCounts,
  startTrackers,
  trackersOn,
} from '../../src/campaign/own/trackers.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { smolensk } from '../support/games.ts';
import { table } from './play.ts';
import { device } from './seats.ts';

const counts = ({ state }, record = state.current) =>
  trackersOn(state, record).map(({ name, value }) => `${name} ${value}`);

describe("the player's own trackers", () => {
  it('carry forward with their history, and an earlier turn keeps its count', () => {
    const game = table().on(startTrackers, [{ name: ' Tree  Bark Soup ', value: 3 }]);
    game.playTo('1941-10-05').on(addToTracker, 'tree bark soup', -0.5);
    expect(counts(game)).toEqual(['Tree Bark Soup 2.5']);
    expect(counts(game, game.state.records[0])).toEqual(['Tree Bark Soup 3']);
    expect(trackersOn(game.state, game.now)[0].history.map(({ total }) => total)).toEqual([3, 2.5]);
    expect(discrepancies(game.replay)).toEqual([]);
    expect(counts(game.on(dropTracker, 'Tree Bark Soup'))).toEqual([]);
    expect(counts(game.undo())).toEqual(['Tree Bark Soup 2.5']);
  });

  it("count two seats' +1 as two, and their common start once", () => {
    const [ann, bob] = ['ann', 'bob'].map((seat) =>
      device(seat)
        .on(startTrackers, [{ name: 'VP', value: 10 }])
        .on(addToTracker, 'VP', 1),
    );
    ann.takeIn(bob);
    bob.takeIn(ann);
    expect([counts(ann), counts(bob)]).toEqual([['VP 12'], ['VP 12']]);
  });

  it('keep their count under a new name, even when another seat moves it by the old one', () => {
    const [ann, bob] = ['ann', 'bob'].map((seat) =>
      device(seat).on(startTrackers, [{ name: 'VP', value: 10 }]),
    );
    ann.takeIn(bob);
    bob.takeIn(ann);
    ann.on(renameTracker, 'VP', 'Cities');
    bob.on(addToTracker, 'VP', 1);
    ann.takeIn(bob);
    bob.takeIn(ann);
    expect([counts(ann), counts(bob)]).toEqual([['Cities 11'], ['Cities 11']]);
    ann.on(startTrackers, [{ name: 'VP', value: 0 }]).on(addToTracker, 'VP', 2);
    expect(counts(ann.on(renameTracker, 'Cities', 'CITIES'))).toEqual(['CITIES 11', 'VP 2']);
    expect(() => ann.on(renameTracker, 'VP', 'cities')).toThrow('already');
  });

  it("offer a scenario's counts until they are kept", () => {
    const game = table({ game: smolensk, scenario: '1' });
    expect(scenarioCounts(game.state)).toContainEqual({ name: 'Axis Reserve markers', value: 14 });
    expect(scenarioCounts(game.on(startTrackers, scenarioCounts(game.state)).state)).toEqual([]);
  });

  it('refuse an empty or taken name, and a count that cannot be kept', () => {
    const game = table().on(startTrackers, [{ name: 'VP', value: 9999 }]);
    expect(() => game.on(startTrackers, [{ name: ' ', value: 0 }])).toThrow('cannot be empty');
    expect(() => game.on(startTrackers, [{ name: 'vp', value: 0 }])).toThrow('"VP" already');
    expect(() => game.on(addToTracker, 'VP', 1)).toThrow('not 10000');
    expect(() => game.on(addToTracker, 'VP', -0.1)).toThrow('quarters');
  });
});

describe("the player's own reminders", () => {
  const due = (game) => dueReminders(game.state, game.now).map(({ text, act }) => `${text} ${act}`);

  it('come on their date and stay until done, or come every turn', () => {
    const bridge = { text: 'Bridge', on: '1941-10-05' };
    const game = table().on(markReminder, bridge, 'set').on(markReminder, { text: 'VP' }, 'set');
    expect(due(game)).toEqual(['VP set']);
    expect(due(game.playTo('1941-10-05'))).toEqual(['Bridge set', 'VP set']);
    expect(due(game.playTo('1941-10-08').on(markReminder, bridge, 'done'))).toEqual([
      'Bridge done',
      'VP set',
    ]);
    expect(due(game.playTo('1941-10-12'))).toEqual(['VP set']);
    expect(due(game.on(markReminder, { text: 'VP' }, 'drop'))).toEqual([]);
  });

  it('wait for their phase, unless they are overdue', () => {
    const trace = { text: 'Trace', on: '1941-10-05', phase: 'supply', side: 'axis' };
    expect(['1941-10-05', '1941-10-08'].map((turn) => awaitsPhase(trace, turn))).toEqual([true, false]);
    const game = table().on(markReminder, trace, 'set').on(markReminder, trace, 'set');
    expect(game.now.events).toHaveLength(2);
    expect(eventWords(game.state.game, game.now.events[1]).details).toEqual([
      '5 Oct 1941, Axis supply phase',
    ]);
  });
});
