import { describe, expect, it } from 'vitest';
import { readArrivals } from '../../../src/index.ts';
import { vocabularyIn, withOrderOfArrival } from '../../../src/ocs/arrivals/printed/files.ts';
import { readPrinted } from '../../../src/ocs/arrivals/printed/read.ts';
import { readSchedule } from '../../../src/ocs/arrivals/schema.ts';
import { beyondTheRhine, caseBlue, smolensk } from '../../support/games.ts';
import { filesOf, printed, wrapped } from './print.ts';

const read = (text, game = caseBlue, side = game.sides[0]) =>
  readPrinted(text, game, side, vocabularyIn(filesOf(game), side.id));
const entries = (...args) => [...read(...args).days.values()].flat();
const onOneTurn = (text) => entries(`5 Oct 1941\n${text}`);
const unread = (...args) => read(...args).unread.map(({ line, text, why }) => [line, text, why]);

const moves = ({ turns }) =>
  Object.entries(turns).flatMap(([turn, own]) =>
    own.map(({ kind, sets, to, counters }) =>
      [
        turn,
        kind,
        sets,
        to,
        ...counters
          .map((one) => [one.role, one.formation, one.designation, one.nation, one.type, one.values])
          .sort(),
      ].join(),
    ),
  );

describe('our own tables, printed and read back', () => {
  const styles = {
    'with empty lines': (lines) => lines.join('\r\n\r\n'),
    'wrapped at 60 with --': (lines) =>
      wrapped(
        lines.map((line) => line.replaceAll('—', '--')),
        60,
      ),
    'wrapped at 33': (lines) => wrapped(lines, 33),
  };
  const sides = [caseBlue, smolensk].flatMap((game) =>
    game.sides.filter(({ schedule }) => schedule).map((side) => [game, side]),
  );
  for (const [game, side] of sides) {
    it.each(Object.entries(styles))(`${game.id} ${side.id}, %s`, (_, style) => {
      const order = read(style(printed(game, side.id)), game, side);
      expect(order.unread).toEqual([]);
      const months = Object.entries(withOrderOfArrival({}, side.id, order)).map(([file, content]) => ({
        file,
        content,
      }));
      const words = { file: 'vocabulary', content: filesOf(game)[`${side.id}/vocabulary`] };
      expect(moves(readSchedule(words, months, game, side))).toEqual(moves(side.schedule));
    });
  }
});

describe('headings', () => {
  it.each([
    [
      'CB—At or adjacent to any Italian HQ in Trace Supply',
      { on: 'cb', place: { at: ['hq'], of: 'Italian', inSupply: true, orAdjacent: true } },
    ],
    ['**GBII - Available (rule 9.1):**', { on: 'gbii', ask: { kind: 'optional', rule: '9.1' } }],
    [
      'Case Blue—Remove if not in a Port Hex',
      { on: 'cb', kind: 'remove', ask: { kind: 'unless-in', hex: 'Port' } },
    ],
    ['eatg–withdraw', { on: 'eatg', kind: 'remove' }],
    ['EatG—If Rostov is held', { on: 'eatg', note: 'If Rostov is held' }],
    [
      'Transfer from CB Emergency Reinforcements to GBII',
      { kind: 'transfer', from: 'cb', to: 'gbii', fromPool: 'direct' },
    ],
    [
      'At Tula',
      { on: ['gbii', 'eatg', 'cb'], place: 'At Tula', note: 'No map set is printed for this entry.' },
    ],
  ])('%s', (heading, head) => {
    expect(onOneTurn(`${heading}${heading.endsWith('*') ? '' : ':'} Ju.88`)).toEqual([
      { ...head, items: ['Ju.88'] },
    ]);
  });

  it('that run on in one line are entries of their own', () => {
    expect(
      onOneTurn('GBII: 2 Corps HQ**CB—Remove:** Ju.88 EatG: He.111').map(({ on, items }) => [on, ...items]),
    ).toEqual([
      ['gbii', '2 Corps HQ'],
      ['cb', 'Ju.88'],
      ['eatg', 'He.111'],
    ]);
  });
});

describe('items', () => {
  it('an exchange "for" brings the first, and one "with" the second', () => {
    const swap = { kind: 'exchange', on: 'cb', out: ['3 Pz Div (3 PJ Bn)'], in: ['3 Pz Div (4 AG Bn)'] };
    expect(
      onOneTurn(
        'CB—Exchange: 3 Pz Div (4 AG Bn for 3 PJ Bn)\nCB—Replace: 3 Pz Div (3 PJ Bn) with 3 Pz Div (4 AG Bn)',
      ),
    ).toEqual([swap, swap]);
  });

  it('conditions and sentences that follow name their counters', () => {
    expect(onOneTurn('CB: 2x Ju.88, 26-2-2 Arty Grp (if available in dead pile)')[0].ifDead).toBe('3');
    expect(
      onOneTurn('CB: 3 Pz Div (I/6, II/6 Pz Bn)\nNote: 3 Pz Div (II/6 Pz Bn) arrives in the Dead Pile')[0]
        .deadPile,
    ).toBe('2');
  });

  it('steps that all of a list lack go to each', () => {
    expect(onOneTurn('CB: 20-4-3 Inf Div (1, 2; both -2 steps)')[0].items).toEqual([
      '20-4-3 Inf Div (1 less 2 step, 2 less 2 step)',
    ]);
  });

  it('a plural and "All" are no designations', () => {
    expect(onOneTurn('CB: 3 Pz Div (I/6, II/6 Pz Bns, 3 PG Rgt), Aufk Bn (All)')[0].items).toEqual([
      '3 Pz Div (I/6, II/6 Pz Bn, 3 PG Rgt)',
      'Aufk Bn (all)',
    ]);
  });

  it('a card has one to a line, under entry points, in any letter case', () => {
    expect(
      entries(
        'July 12\nEntry K\n5th Corps HQ\n20-4-3 INF DIV (5; -1 step)\n3 Truck Points\nRemove:\nJu.88',
        smolensk,
      ),
    ).toEqual([
      { place: 'Entry K', items: ['5 Corps HQ', '20-4-3 Inf Div (5 less 1 step)', '3 Truck Points'] },
      { kind: 'remove', items: ['Ju.88'] },
    ]);
  });

  it('are guessed for a side with no vocabulary, but a sentence is no counter', () => {
    const [date] = beyondTheRhine.turns;
    const text = `${date}\nEntry A: 20-4-3 Inf Div (94), Gds Arm Div (5 Gd, 6 Gd Tank Bde), 2x P-47, the port opens`;
    const { turns, unread } = readArrivals(text, { game: 'beyond-the-rhine' });
    expect(
      turns[0].entries[0].counters.map(({ type, kind, formation }) =>
        [type, kind, formation].join(' ').trim(),
      ),
    ).toEqual([
      'Inf Div ground',
      'Gd Tank Bde ground Gds Arm Div',
      'Gd Tank Bde ground Gds Arm Div',
      'P-47 air',
      'P-47 air',
    ]);
    expect(unread).toEqual([
      { line: 2, text: 'Entry A: the port opens', why: 'It does not look like a counter.' },
    ]);
  });
});

describe('what cannot be read is reported', () => {
  it('with its line, while the rest of its entry stands', () => {
    const text =
      'My card\nOct 1941\nHistorical Schwerpunkt: CB\n5—\nGBII: Ju.88, 3-3-3 Inf Dvi (4)\nMud slows the trucks.\nCB—Remvoe: He.111\nEatH: He.111';
    expect(entries(text)).toEqual([{ on: 'gbii', items: ['Ju.88'] }]);
    expect(unread(text)).toEqual([
      [1, 'My card', 'It stands before the first date.'],
      [3, 'Historical Schwerpunkt: CB', expect.stringContaining('none of its days')],
      [5, 'GBII: 3-3-3 Inf Dvi (4)', expect.stringContaining('"Inf Dvi" is not a known type')],
      [6, 'Mud slows the trucks.', expect.stringContaining('neither a date')],
      [7, 'CB—Remvoe: He.111', expect.stringContaining('"Remvoe" is neither')],
      [8, 'EatH: He.111', expect.stringContaining('GBII, EatG or CB')],
    ]);
  });

  it('and entries under a bad date never go to the turn before', () => {
    const text = 'Oct 1941\n5—\nCB: Ju.88\n6—\nCB: He.111\n29—\nNvo 1941\n1—\nCB: Ju.52';
    expect(entries(text)).toEqual([{ on: 'cb', items: ['Ju.88'] }]);
    expect(unread(text).map(([line]) => line)).toEqual([4, 5, 7, 8, 9]);
    expect(unread(text)[0][2]).toContain('6 Oct 1941 is not a turn');
  });

  it('and a text past the limit, or with no entry, is refused', () => {
    expect(() => read('x'.repeat(300_001))).toThrow('300,000 characters');
    expect(() => readArrivals('Dear Bob')).toThrow(/No entry could be read[^]*Line 1, "Dear Bob"/);
  });
});

it('takes the aircraft of a Guards exchange as Guards ones', () => {
  const lines = [
    'GBII—Available for Guards Air Unit Exchange: LaGG.3',
    'GBII—Guards Air Unit Exchange: 2x Yak-7b, La.5 (Gd)',
    'GBII: LaGG.3',
  ];
  const read = entries(['8 Dec 1941', ...lines].join('\n'), caseBlue, caseBlue.sides[1]);
  expect(read.map((entry) => entry.in ?? entry.items)).toEqual([
    ['LaGG.3 Gd'],
    ['2x Yak.7b Gd', 'La.5 Gd'],
    ['LaGG.3'],
  ]);
});

it('takes a loose unit with a Guards number as a Guards unit', () => {
  const items = '13-3-3 Inf Div (3 Gd, 24 Gd), 3-2-2 Inf Rgt (Nat.Gd), 12-2-2 Inf Div (33 Gd, 206)';
  expect(entries(`8 Oct 1942\nEatG: ${items}`, caseBlue, caseBlue.sides[1])[0].items).toEqual([
    '13-3-3 Gd Inf Div (3 Gd, 24 Gd)',
    '3-2-2 Inf Rgt (Nat.Gd)',
    '12-2-2 Inf Div (33 Gd, 206)',
  ]);
});
