import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checklistOf, ruleOnOrder, tickCounters } from '../../src/campaign/arrivals/checklist.ts';
import { lineWords, logOf } from '../../src/campaign/log.ts';
import { changeFacts, changeSettings } from '../../src/campaign/situation.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn, noteOf, writeNote } from '../../src/campaign/turn.ts';
import { typedTotal } from '../../src/kernel/dice.ts';
import { sameJson } from '../../src/kernel/hash.ts';
import { groupBy } from '../../src/kernel/lists.ts';
import { extend, redoTo, replay, run, undoable, undoTo } from '../../src/kernel/replay.ts';
import { OPTIONS } from '../../src/ocs/situation.ts';
import { axis } from '../ocs/situation.ts';
import { caseBlue } from '../support/games.ts';
import { overruleSupply, reworkRepls, reworkSupply, rollRepls, rollSupply, rollWeather } from './commands.ts';
import { kind, table } from './play.ts';

const pick = (list, n) => list[n % list.length];

const ACTIONS = [
  (game) => game.on(rollWeather),
  (game) => game.on(rollSupply, axis),
  (game, n) => game.on(rollSupply, axis, typedTotal(2 + (n % 11), 2)),
  (game) => game.on(rollRepls, axis, 0),
  (game) => game.on(rollTheRest),
  (game) => game.on(closeTurn),
  (game) => game.on(rollTheRest).on(closeTurn),
  (game, n) => game.on(overruleSupply, axis, n),
  (game) => game.on(reworkSupply, axis).on(reworkRepls, axis, 0),
  (game, n) =>
    game.on(changeFacts, axis, (before) => ({
      ...before,
      facts: [pick(axis.facts, n).id],
      focus: pick(['cb', undefined], n),
    })),
  (game, n) =>
    game.do(changeSettings({ options: [pick(OPTIONS, n)], sides: pick([['axis'], ['axis', 'soviet']], n) })),
  (game, n) => game.do(writeNote(pick(game.state.records, n).turn, `note ${n}`)),
  (game, n) => {
    const order = pick(checklistOf(game.state, game.now), n)?.order;
    if (order)
      game
        .on(ruleOnOrder, order.id, { mark: pick(['later', 'skipped', 'open'], n) })
        .on(tickCounters, [order.counters[0].id], true);
  },
  (game, n) =>
    undoable(game.replay).length > 0 && game.do(undoTo(pick(undoable(game.replay).slice(-3), n).tap)),
  (game, n) => game.replay.undone.length > 0 && game.do(redoTo(pick(game.replay.undone, n).tap)),
];

const withoutNotes = ({ records }) =>
  records.map((record) => ({ ...record, events: record.events.filter(({ type }) => type !== 'note') }));

const coverage = fc.constantFrom('full', 'short', 'partial', 'out');

const played = fc
  .record({
    seed: fc.string({ minLength: 1 }),
    first: fc.constantFrom(...caseBlue.turns.slice(0, 130)),
    maps: fc.tuple(coverage, coverage, coverage).filter((sets) => sets.some((set) => set !== 'out')),
    actions: fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(99)), { minLength: 10, maxLength: 40 }),
  })
  .map(({ actions, maps: [gbii, eatg, cb], ...setup }) => {
    const game = table({ ...setup, maps: `gbii:${gbii},eatg:${eatg},cb:${cb}` });
    // What the player had in front of them before each tap.
    const shown = new Map();
    const act = game.do;
    game.do = (command) => (
      shown.set(game.replay.entries.length + 1, withoutNotes(game.state)),
      act(command)
    );
    for (const [action, n] of actions) ACTIONS[action](game, n);
    return Object.assign(game, { shown });
  });

const holds = (check) => fc.assert(fc.property(played, check), { numRuns: 40, seed: 1942 });

describe('whatever has been played', () => {
  it('going back to any step, and reloading, shows what was shown before it and keeps the notes of earlier turns', () => {
    holds((game) => {
      const notes = game.state.records.map(noteOf);
      for (const { tap, entries } of undoable(game.replay).toReversed()) {
        if (entries[0].event.type === 'note') continue;
        const stored = JSON.stringify(run(kind, game.replay, undoTo(tap)).entries);
        const { state } = replay(kind, JSON.parse(stored));
        expect(withoutNotes(state)).toEqual(game.shown.get(tap));
        expect(state.records.map(noteOf)).toEqual(notes.slice(0, state.records.length));
      }
    });
  });

  it.each(['', 'Anna'])(
    'a tap of seat "%s" shows what a reload would, and leaves earlier states alone',
    (seat) => {
      const shown = ({ state }) => [state, state.records.map((record) => checklistOf(state, record))];
      const reloaded = ({ entries }) => replay(kind, JSON.parse(JSON.stringify(entries)), seat);
      holds((game) => {
        const [setUp, ...taps] = groupBy(game.replay.entries, ({ tap }) => tap).values();
        const states = [replay(kind, setUp, seat)];
        for (const entries of taps) {
          shown(states.at(-1));
          states.push(extend(kind, states.at(-1), entries));
        }
        for (const now of states) expect(sameJson(shown(now), shown(reloaded(now)))).toBe(true);
      });
    },
  );

  it('undo then roll gives the same dice', () => {
    holds((game) => {
      const rolled = game.on(closeTurn).on(rollTheRest).now.events;
      expect(game.undo().now.events).toEqual([]);
      expect(game.on(rollSupply, axis).undo().on(rollTheRest).now.events).toEqual(rolled);
    });
  });

  it('undoing everything leaves the set-up, and redoing it all brings the game back', () => {
    holds((game) => {
      const { records } = game.on(closeTurn).state;
      const taps = undoable(game.replay);
      expect(withoutNotes(game.do(undoTo(taps[0].tap)).state)).toMatchObject([
        { events: [{ type: 'setup' }] },
      ]);
      expect(game.do(redoTo(taps.at(-1).tap)).state.records).toEqual(records);
    });
  });

  it('every line of the log has words', () => {
    holds((game) => {
      for (const line of logOf(game.replay).flatMap(({ lines }) => lines)) {
        const { topic, text, details } = lineWords(caseBlue, line);
        expect([topic, text, ...details].join('|')).not.toMatch(/undefined|NaN|\[object|\|\||\|$/);
      }
    });
  });
});
