import type { ReadingOption } from './situation.ts';

/** What each option does when it is on, what happens when it is off, and the reading that explains it. */
export const OPTION_WORDS: Readonly<Record<ReadingOption, { on: string; off: string; reading: number }>> = {
  'one-weather-roll': {
    on: 'One weather roll for both zones',
    off: 'North and South each roll their own.',
    reading: 1,
  },
  'reroll-lost-repls': {
    on: 'Roll again for repls sent off the table',
    off: 'Such a point is lost.',
    reading: 12,
  },
  'partial-takes-repls': {
    on: 'Partial map sets take repls',
    off: 'A point sent to a partial set is lost.',
    reading: 13,
  },
  'allocate-core-only': {
    on: 'Allocate only air, Pax and Eq',
    off: 'Truck and Emergency points take a die too.',
    reading: 15,
  },
  'allocate-losses': {
    on: 'Allocate truck losses too',
    off: 'They apply in full, with no die.',
    reading: 16,
  },
  'other-supply-row': {
    on: 'Supply row 2-3 ends 10, 11, 12',
    off: 'It ends 11, 12, 13. Check your booklet.',
    reading: 22,
  },
  'partial-focus': {
    on: 'A Schwerpunkt on a partial set counts for supply',
    off: 'It gives no bonus there.',
    reading: 25,
  },
};
