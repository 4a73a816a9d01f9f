import { describe, expect, it } from 'vitest';
import { checklistOf } from '../../src/campaign/arrivals/checklist.ts';
import { arrivalTables } from '../../src/campaign/corrections/arrival-tables.ts';
import { correct, previewOf, retract } from '../../src/campaign/corrections/commands.ts';
import { formEdits, formOf, strikeEdits } from '../../src/ocs/arrivals/correcting/entry-form.ts';
import { readPasted, reminderEdits } from '../../src/ocs/arrivals/correcting/pasted.ts';
import { writtenEntries } from '../../src/ocs/arrivals/correcting/written.ts';
import { parseItem } from '../../src/ocs/arrivals/notation.ts';
import { vocabularyIn } from '../../src/ocs/arrivals/printed/files.ts';
import { countersText, orderHeading } from '../../src/ocs/arrivals/words.ts';
import { correctable } from '../../src/ocs/corrections/correctable.ts';
import { corrector } from '../../src/ocs/corrections/corrector.ts';
import { filesOf } from '../ocs/arrivals/print.ts';
import { beyondTheRhine, caseBlue, smolensk } from '../support/games.ts';
import { table } from './play.ts';

const tablesOf = (game, side = game.state.game.sides[0].id) => arrivalTables(game.state, side);
const written = (game, id) => writtenEntries(tablesOf(game)).find(({ entry }) => entry.id === id);
const orders = (game, record = game.now) => checklistOf(game.state, record).map(({ order }) => order);
const said = (game, record) =>
  orders(game, record).map(
    (order) => `${orderHeading(game.state.game, order)}: ${countersText(order.counters)}`,
  );
const numbers = (game, id) =>
  written(game, id).entry.counters.map(({ n, designation }) => `${n}:${designation}`);
const line = (text) => ({ text, numbers: [], enters: false });

function edit(game, id, change) {
  const old = id && written(game, id);
  const form = formOf(tablesOf(game), game.turn, old);
  return game.on(correct, formEdits(tablesOf(game), { ...form, ...change(form) }, old));
}

const paste = (game, text, options) =>
  readPasted(tablesOf(game), { text, adds: false, newWords: false, ...options });

describe('correcting an entry', () => {
  it('offers every shipped counter as a line that reads back the same', () => {
    for (const game of [caseBlue, smolensk]) {
      for (const side of game.sides.filter(({ schedule }) => schedule)) {
        const tables = tablesOf(table({ game }), side.id);
        const vocabulary = vocabularyIn(tables.files, side.id);
        for (const old of writtenEntries(tables)) {
          const read = formOf(tables, old.turn, old).lines.flatMap(({ text, numbers }) =>
            parseItem(vocabulary, text).map((piece, i) => ({ ...piece, n: numbers[i] })),
          );
          // Alone, `1 Mtn` before a shared `Cav Div` is the `1` of `Mtn Cav Div`: one name, and one key.
          const bare = (counters) =>
            counters
              .map(
                ({
                  n,
                  designation,
                  type,
                  formation,
                  values,
                  nation,
                  branch,
                  all,
                  reduced,
                  lessOneStep,
                  lessSteps,
                }) =>
                  [
                    n,
                    `${designation} ${type}`,
                    formation,
                    values,
                    nation,
                    branch,
                    all,
                    old.fields.reduced ?? reduced,
                    lessOneStep,
                    lessSteps,
                  ].join(),
              )
              .sort();
          expect(bare(read)).toEqual(bare(old.entry.counters));
        }
      }
    }
  });

  it('keeps the other counters’ numbers, never gives a struck one again, and marks the entry', () => {
    const game = table().playTo('1941-10-05');
    edit(game, 'e5', ({ lines }) => ({ lines: [...lines, line('20-4-3 Inf Div (7)')] }));
    edit(game, 'e5', ({ lines }) => ({ lines: [{ ...lines[0], text: '20-4-3 Inf Div (46)' }, lines[2]] }));
    edit(game, 'e5', ({ lines }) => ({ lines: [...lines, line('20-4-3 Inf Div (8)')] }));
    expect(numbers(game, 'e5')).toEqual(['1:46', '3:296', '5:8']);
    expect(said(game)[0]).toBe('Arrive on GBII (corrected): 20-4-3 Inf Div (46, 296, 8)');
  });

  it('leaves a played turn as it was, and makes the difference pending once', () => {
    const game = table().playTo('1941-10-19');
    const before = said(game, game.state.records[1]);
    edit(game, 'e5', ({ lines }) => ({
      lines: [{ ...lines[0], text: '20-4-3 Inf Div (46)' }, ...lines.slice(1)],
    }));
    expect(said(game, game.state.records[1])).toEqual(before);
    expect(said(game)).toEqual(
      expect.arrayContaining([
        'Remove from GBII (corrected): 20-4-3 Inf Div (45)',
        'Arrive on GBII (corrected): 20-4-3 Inf Div (46)',
      ]),
    );
    game.playTo('1941-10-22');
    edit(game, undefined, () => ({ on: 'cb', lines: [line('2x Ju.88')] }));
    const corrected = () => said(game).filter((text) => text.includes('corrected'));
    expect(corrected()).toEqual(['Arrive on CB (corrected): 2x Ju.88']);
    game.on(retract, game.now.corrections[0].event.id);
    expect(corrected().slice(1)).toEqual([
      'Arrive on GBII (corrected): 20-4-3 Inf Div (45)',
      'Remove from GBII (corrected): 20-4-3 Inf Div (46)',
    ]);
  });

  it('strikes the entry that ends an offer, and the offer stays open', () => {
    const game = table();
    game.on(correct, strikeEdits(tablesOf(game), written(game, 'e151')));
    expect(written(game, 'e151')).toBeUndefined();
    expect(written(game, 'e26').entry.ask).toEqual({ kind: 'optional', rule: 'GBII 2.5h' });
  });

  it('takes an unknown type only on the player’s word', () => {
    const game = table();
    const lines = [line('Me.323'), line('4-4-4 Marine Bn (1)')];
    expect(() => edit(game, undefined, () => ({ lines }))).toThrow('"Me.323" is not a known type');
    edit(game, undefined, () => ({ lines, newWords: true }));
    expect(
      orders(game)
        .at(-1)
        .counters.map(({ kind }) => kind),
    ).toEqual(['air', 'ground']);
  });
});

describe('pasting', () => {
  const text =
    '26 Oct 1941\nGBII: 4-3-2 French Inf Rgt (LVF)\nEatG: 20-4-3 Inf Div (9, 113)\nCB: Ju.88\nNote: Dig in';

  it('leaves alone what is the same, keeps the id of what is changed, and strikes the rest of its turns', () => {
    const game = table();
    const { edits, unread } = paste(game, text);
    expect(edits.map(({ id, entry }) => [id.replace(/-.*/, ''), entry?.items ?? null])).toEqual([
      ['e21', [{ '3 2': '20-4-3 Inf Div (9, 113)' }]],
      ['own', [{ 1: 'Ju.88' }]],
      ['e22', null],
    ]);
    game.on(correct, [...edits, ...reminderEdits(tablesOf(game), unread)]);
    expect(game.state.game.sides[0].reminders.at(-1)).toMatchObject({
      text: 'Note: Dig in',
      from: '1941-10-26',
    });
    expect(paste(game, text).edits).toEqual([]);
  });

  it('sees the entries of a side whose order of arrival the app has not downloaded', () => {
    const [axis, soviet] = caseBlue.sides;
    const lean = correctable(
      { ...caseBlue, sides: [axis, { ...soviet, schedule: undefined, scheduleApart: true }] },
      (printed) => corrector(printed, filesOf(caseBlue)),
    );
    const tables = tablesOf(table({ game: lean }), 'soviet');
    expect(
      readPasted(tables, { text: '5 Oct 1941\nEatG: Lagg-3, Yak-1', adds: true, newWords: false }),
    ).toMatchObject({ edits: [], unread: [] });
  });

  it('can add to a turn instead', () => {
    const game = table();
    const { schedule } = previewOf(game.state, paste(game, '26 Oct 1941\nCB: Ju.88', { adds: true }).edits)
      .game.sides[0];
    expect(schedule.turns['1941-10-26'].map(({ id }) => id.slice(0, 3))).toEqual([
      'e20',
      'e21',
      'e22',
      'own',
    ]);
  });

  it('gives a side its first order of arrival from the open turn on', () => {
    const [first, second] = beyondTheRhine.turns;
    const game = table({ game: beyondTheRhine }).playTo(second);
    game.on(
      correct,
      paste(game, `${first}\nEntry A: 20-4-3 Inf Div (94)\n${second}\nEntry B: 2x P-47`).edits,
    );
    expect(said(game)).toEqual(['Arrive: Entry B: 2x P-47']);
    edit(game, orders(game)[0].id, () => ({ lines: [{ text: 'P-47', numbers: [1, 2], enters: false }] }));
    expect(said(game)).toEqual(['Arrive: Entry B (corrected): P-47']);
  });
});
