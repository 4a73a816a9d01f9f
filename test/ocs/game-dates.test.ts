import { expect, it } from 'vitest';
import { loadGame } from '../../src/ocs/load-game.ts';

const own = { source: 'A test', confidence: 'own' };
const game = (first, from = '1942-07') =>
  loadGame({
    game: { ...own, id: 'desert', name: 'Desert', sides: ['axis'], calendar: { first, last: '1942-08-29' } },
    'axis/side': { ...own, name: 'Axis' },
    'axis/caps': { ...own, title: 'Caps', columns: ['All'], from: [from], rows: { map: [1] } },
  });

it.each(['1942-07-15', '1942/7/15', '15 Jul 42', 'July 15, 1942', '15.07.1942', '7/15/1942', '15-Jul-42'])(
  'reads the day %s in a game’s tables',
  (first) => expect(game(first).turns[0]).toBe('1942-07-15'),
);

it.each(['Jul 1942', 'July 42', '7/1942', '1942-7'])('reads the month %s', (from) => {
  expect(game('1942-07-15', from).sides[0].caps.from).toEqual(['1942-07']);
});

it('does not guess whether the day or the month comes first', () => {
  expect(() => game('7/8/1942')).toThrow(/first.*could have its day or its month first/);
});
