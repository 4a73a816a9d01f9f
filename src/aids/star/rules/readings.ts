/** The numbers of the readings in the notes table, by what each settles. */
export const READING = {
  fractions: 1,
  ties: 2,
  caps: 3,
  listedCost: 4,
  defendChit: 5,
  fortifications: 6,
  elrOrder: 7,
} as const;
