import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checklistOf, ruleOnOrder } from '../../src/campaign/arrivals/checklist.ts';
import { ledgerOf } from '../../src/campaign/forces/ledger.ts';
import { recordLosses } from '../../src/campaign/forces/losses.ts';
import { oneTimesOn, settleOneTime } from '../../src/campaign/weather/one-time.ts';
import { changeFacts } from '../../src/campaign/situation.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { overruleWeather } from '../../src/campaign/weather/weather.ts';
import { redoTo, undoable, undoTo } from '../../src/kernel/replay.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { overruleSlot } from '../../src/campaign/steps/overrule.ts';
import { reworkSlot } from '../../src/campaign/steps/rework.ts';
import { axis, tables, unit } from './forces/play-forces.ts';
import { slot, table } from './play.ts';

const pick = (list, n) => list[n % list.length];
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

// From GBII 2.3.
const FREEZES = ['lt-freeze', 'mod-freeze', 'deep-freeze'];
const TRIGGERS = {
  'panje-lt-mud': ['lt-mud'],
  'panje-mud': ['mud'],
  'truck-attrition': FREEZES,
  frostbite: FREEZES,
  'frozen-engines': FREEZES.slice(1),
};

const LISTED = new Map(
  Object.entries(axis.schedule.turns).flatMap(([turn, entries]) =>
    entries.flatMap(({ id, counters }) => counters.map((one) => [`${id}.${one.n}`, { ...one, turn }])),
  ),
);

function settle(game, n) {
  for (const { rule, zone, canWait, uncalled } of oneTimesOn(game.state, game.now)) {
    const outcome = uncalled ? 'withdrawn' : canWait ? 'postponed' : 'done';
    game.on(settleOneTime, zone, rule.id, rule.die && n % 2 ? { count: 3 } : { outcome });
  }
}

const setGround = (game, n) =>
  game.on(overruleWeather, [
    { zones: [game.zones[0]], ground: pick(['lt-mud', 'mud', ...FREEZES], n), flight: 'normal' },
  ]);

const ACTIONS = [
  (game) => game.on(rollTheRest),
  (game) => game.on(closeTurn),
  (game) => game.on(rollTheRest).on(closeTurn),
  (game) => game.on(rollTheRest).on(closeTurn).on(closeTurn),
  setGround,
  settle,
  (game, n) => settle(setGround(game, n), n >> 3),
  (game, n) =>
    game
      .on(overruleSlot, slot('axis', 'supply'), { sp: n })
      .on(overruleSlot, slot('axis', 'repls'), { pax: n % 4, eq: n % 3 }),
  (game, n) => game.on(changeFacts, axis, (before) => ({ ...before, facts: [pick(axis.facts, n).id] })),
  (game) => game.on(reworkSlot, slot('axis', 'supply')).on(reworkSlot, slot('axis', 'repls')),
  (game, n) => {
    const order = pick(checklistOf(game.state, game.now), n)?.order;
    if (order) game.on(ruleOnOrder, order.id, { mark: pick(['later', 'skipped', 'open'], n >> 2) });
  },
  deferAll,
  (game) => {
    if (stepsLost(game) === 6) return;
    game.do(
      recordLosses(ledgerOf(tables, game.state), [unit('Inf Div', '999')], { steps: 1, reduced: true }),
    );
  },
  (game, n) =>
    undoable(game.replay).length > 0 && game.do(undoTo(pick(undoable(game.replay).slice(-3), n).tap)),
  (game, n) => game.replay.undone.length > 0 && game.do(redoTo(pick(game.replay.undone, n).tap)),
];

function deferAll(game) {
  for (const { order } of checklistOf(game.state, game.now))
    if (order.effect === 'arrive') game.on(ruleOnOrder, order.id, { mark: 'later' });
}

const standing = (game, type) =>
  game.replay.standing
    .flatMap(({ entries }) => entries.map(({ event }) => event))
    .filter((one) => one.type === type);

const lastOfEachTurn = (events) => [...new Map(events.map((event) => [event.turn, event])).values()];

const stepsLost = (game) => standing(game, 'forces').length;

/** The property holds on games that each end with a closed turn. */
function holds(starts, check) {
  const games = fc.record({
    seed: fc.string({ minLength: 1 }),
    start: fc.constantFrom(...starts),
    actions: fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(99)), { minLength: 25, maxLength: 40 }),
  });
  fc.assert(
    fc.property(games, ({ seed, start: [first, maps, ...zones], actions }) => {
      const game = Object.assign(table({ seed, first, maps }), { zones });
      deferAll(game);
      for (const [action, n] of actions) ACTIONS[action](game, n);
      check(game.do(closeTurn(game.turn)));
    }),
    { numRuns: 40, seed: 1941 },
  );
}

const AUTUMN = [
  ['1941-10-12', 'gbii,eatg,cb', 'north', 'south'],
  ['1941-11-08', 'gbii', 'north'],
];
const SUMMER = [
  ['1942-07-26', 'cb', 'south'],
  ['1942-06-15', 'eatg', 'north'],
];

it('no one-time rule happens twice, or is lost unseen', () => {
  holds(AUTUMN, (game) => {
    for (const [rule, grounds] of Object.entries(TRIGGERS)) {
      for (const zone of game.zones) {
        const said = lastOfEachTurn(
          standing(game, 'one-time').filter((one) => one.rule === rule && one.zone === zone),
        );
        const times =
          said.filter(({ outcome }) => outcome === 'done').length +
          standing(game, 'close').filter(({ skipped }) => skipped.includes(`${rule}:${zone}`)).length;
        const calls = lastOfEachTurn(
          standing(game, 'weather').filter(({ zones }) => zones.includes(zone)),
        ).filter(({ turn, ground }) => turn < '1942' && grounds.includes(ground));
        // No mud can follow 15 November, so nothing waits beyond that.
        const waits =
          said.some(({ outcome }) => outcome === 'postponed') && calls.at(-1)?.turn < '1941-11-15';
        expect(times, `${rule} ${zone}`).toBeLessThanOrEqual(1);
        if (calls.length > 0 && !waits) expect(times, `${rule} ${zone}`).toBe(1);
      }
    }
  });
});

it('nothing stays pending for a counter that has left', () => {
  holds([...SUMMER, ...AUTUMN], (game) => {
    const left = standing(game, 'close')
      .flatMap(({ applied }) => applied.filter(({ effect }) => effect === 'remove'))
      .flatMap(({ counters }) => counters.map((id) => LISTED.get(id)));
    const name = (one) => [one.nation, one.formation, one.type, one.designation, one.values].join();
    const pending = checklistOf(game.state, game.now)
      .flatMap(({ order }) => order.counters.map(({ id }) => LISTED.get(id)))
      .filter((one) => one.formation ?? one.designation);
    const hasLeft = (one) =>
      left.some(
        (gone) =>
          gone.turn > one.turn &&
          (name(gone) === name(one) || (gone.all && gone.formation === one.formation)),
      );
    expect(pending.filter(hasLeft)).toEqual([]);
  });
});

it('the books equal a plain recount', () => {
  holds([...SUMMER, ...AUTUMN], (game) => {
    // The open turn's entries would count as done.
    for (const { order } of checklistOf(game.state, game.now))
      game.on(ruleOnOrder, order.id, { mark: 'skipped' });
    const scheduled = (symbol, wanted) =>
      standing(game, 'close')
        .flatMap(({ applied }) =>
          applied.flatMap(({ effect, counters }) => (effect === wanted ? counters : [])),
        )
        .filter((id) => axis.schedule.types[LISTED.get(id).type].symbol === symbol).length;
    const held = (id) =>
      total(
        lastOfEachTurn(standing(game, 'repls')).map(
          ({ points, allocation }) =>
            points[id] - allocation.filter(({ kind, kept }) => kind === id && !kept).length,
        ),
      ) +
      scheduled(id, 'arrive') -
      scheduled(id, 'remove');
    const { totals, stock, losses } = ledgerOf(tables, game.state);
    expect(totals.sp).toMatchObject({
      rolled: total(lastOfEachTurn(standing(game, 'supply')).map(({ sp }) => sp)),
      scheduled: scheduled('sp', 'arrive'),
    });
    expect(stock).toEqual({ pax: held('pax'), eq: held('eq') });
    expect(losses.find((loss) => loss.unit.designation === '999')?.steps ?? 0).toBe(stepsLost(game));
  });
});
