import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allowanceOn, settleAllowance, spendAllowance } from '../../src/campaign/allowances/allowances.ts';
import { correct, retract } from '../../src/campaign/corrections/commands.ts';
import { markReminder } from '../../src/campaign/own/reminders.ts';
import { spend } from '../../src/campaign/charts/spending.ts';
import { eventsOf } from '../../src/campaign/state.ts';
import { addToTracker, dropTracker, startTrackers, trackersOn } from '../../src/campaign/own/trackers.ts';
import { logOf } from '../../src/campaign/log.ts';
import { rollInitiative } from '../../src/campaign/sequence.ts';
import { changeFacts } from '../../src/campaign/situation.ts';
import { rollSlot, rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn, writeNote } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { InputError } from '../../src/kernel/errors.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { useInstead } from '../../src/kernel/merge.ts';
import { entriesOf, tapsOf } from '../../src/kernel/order.ts';
import { redoTo, replay, undoable, undoTo } from '../../src/kernel/replay.ts';
import { caseBlue } from '../support/games.ts';
import { kind, slot } from './play.ts';
import { begun, combat, device, typed } from './seats.ts';

const soviet = caseBlue.sides[1];
const [partisans] = soviet.figures;
// The last turn of a month, on which an allowance can be given up.
const start = begun('team', { first: '1942-06-29', sides: ['axis', 'soviet'] });

const pick = (items, n) => items[n % items.length];
const takeIn = (one, n, all) => one.takeIn(pick(all, n));

const ACTS = [
  (one) => one.on(rollTheRest),
  (one) => one.on(closeTurn),
  (one) => one.on(closeTurn),
  (one, n) => one.on(rollSlot, slot('axis', 'supply'), { supply: [typed(1 + (n % 2), 3)] }),
  (one, n) => one.on(rollInitiative, [typed(6, 1 + (n % 2)), typed(1, 1)]),
  (one, n) => one.on(changeFacts, caseBlue.sides[0], (facts) => ({ ...facts, status: 3 + (n % 2) })),
  (one, n) => one.on(writeNote, `Note ${n}`),
  (one) => one.do(combat),
  (one, n) => one.do(undoTo(pick(undoable(one.replay).slice(-3), n)?.id, true)),
  (one, n) => one.do(redoTo(pick(one.replay.undone, n)?.id)),
  (one, n) => {
    const id = pick(one.replay.setAside, n)?.id;
    one.do(useInstead(kind, id, true));
    if (id) expect(one.replay.standing.map((tap) => tap.id)).toContain(id);
  },
  takeIn,
  takeIn,
  takeIn,
  takeIn,
  (one, n) =>
    one.on(correct, [{ op: 'cell', table: 'axis/supply', row: '6-8', column: '12', value: 20 + (n % 2) }]),
  (one, n) => one.on(retract, pick(one.state.current.corrections ?? [], n)?.event.id),
  (one, n) => {
    if (trackersOn(one.state, one.state.current).length === 0)
      one.on(startTrackers, [{ name: 'VP', value: n % 2 }]);
    else if (n % 4 === 0) one.on(dropTracker, 'VP');
    else one.on(addToTracker, 'VP', 1);
  },
  (one, n) => one.on(markReminder, { text: 'Rail' }, pick(['set', 'done', 'drop'], n)),
  (one, n) => {
    const roll = pick(eventsOf(one.state.current, 'chart'), n);
    if (roll) one.on(spend, roll, { axis: 1 + (n % 2) });
  },
  (one, n) => {
    if (n % 2) one.on(settleAllowance, soviet, partisans, n % 3);
    else if (allowanceOn(one.state, one.state.current, soviet, partisans).left > 0)
      one.on(spendAllowance, soviet, partisans);
  },
];

const CORRECTING = [15, 16];

function onceOnly(event) {
  if (event.type === 'close' || event.type === 'initiative') return [event.type];
  if (event.how !== 'rolled') return [];
  return event.zones ?? [`${event.step}:${event.side}:${event.nth}`];
}

/** The taps whose last undo or redo in the journal is an undo. */
function undoneIn(entries) {
  const undone = new Set();
  for (const { event } of entries) {
    for (const id of event.taps ?? []) undone[event.type === 'undo' ? 'add' : 'delete'](id);
  }
  return undone;
}

it('three seats converge in any order of delivery, roll no step twice, and lose no tap', () => {
  const act = fc.tuple(fc.nat(2), fc.nat(ACTS.length - 1), fc.nat(99));
  const seen = { aside: 0, repeats: 0, undos: 0 };
  const history = fc.noBias(fc.array(act, { minLength: 30, maxLength: 50 }));
  const property = fc.property(history, fc.infiniteStream(fc.noBias(fc.nat())), (acts, random) => {
    const all = ['', 'Anna', 'Boris'].map((seat) => device(seat, start));
    for (const [who, what, n] of acts) {
      // Each correction reads the tables again, so only some histories have them.
      if (CORRECTING.includes(what) && acts.length % 5 > 0) continue;
      try {
        ACTS[what](all[who], n, all);
      } catch (error) {
        // Only a redo, or the use of a tap instead, may be refused.
        if (!(error instanceof InputError) || ![9, 10].includes(what)) throw error;
      }
    }
    const sent = all.flatMap(({ journal }) => tapsOf(journal.entries));
    const shuffled = sent.map((tap) => [random.next().value, tap]).sort(([a], [b]) => a - b);
    const entries = entriesOf(shuffled.map(([, tap]) => tap));
    const whole = replay(kind, entries);
    const copies = all.map(({ journal }) => ({ journal }));
    all.forEach((one, i) => {
      for (const other of [...copies.slice(i), ...copies.slice(0, i)].reverse()) one.takeIn(other);
      expect(one.replay.entries).toEqual(entries);
      expect(one.state.records.map(({ events }) => events)).toEqual(
        whole.state.records.map(({ events }) => events),
      );
    });
    expect(readJournals(formatJournal(all[0].journal))[0].entries).toEqual(entries);

    for (const { events } of whole.state.records) {
      const steps = events.flatMap(onceOnly);
      expect(steps).toEqual([...new Set(steps)]);
    }
    expect(discrepancies(whole).filter(({ cause }) => cause === 'seed')).toEqual([]);
    const happened = whole.state.records.flatMap(({ events }) => events);
    const given = happened.filter(({ type, pax }) => type === 'allowance' && pax !== undefined);
    expect(new Set(given.map(({ month }) => month)).size).toBe(given.length);
    // A change that stands is in its count, unless that was dropped.
    const counted = happened.filter(({ type }) => type === 'tracker');
    if (!counted.some(({ act }) => act === 'drop')) {
      const [count] = trackersOn(whole.state, whole.state.current);
      const adds = counted.filter(({ act }) => act === 'add').length;
      expect(count?.value ?? 0).toBe((counted[0]?.value ?? 0) + adds);
    }

    const played = sent.filter((tap) => tap.at(-1).event.turn).map((tap) => tap.at(-1).hash);
    const undone = undoneIn(entries);
    const shown = logOf(whole).flatMap(({ lines }) => lines.flatMap(({ setAside }) => setAside?.id ?? []));
    const accounted = [...whole.standing.map(({ id }) => id), ...new Set(shown), ...undone];
    expect(accounted.sort()).toEqual([...new Set(played)].sort());

    seen.aside += whole.setAside.length;
    seen.undos += undone.size;
    seen.repeats += whole.standing.flatMap((tap) => tap.entries).length - whole.folded.length;
  });
  fc.assert(property, { seed: 1942, numRuns: 45 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
}, 60_000);
