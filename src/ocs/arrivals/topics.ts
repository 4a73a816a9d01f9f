// The points on which a game may have a reading of its own. Its vocabulary gives the numbers.
export const TOPICS = [
  'partial-arrival', 'partial-removal', 'any-set', 'place', 'removal', 'withdrawn', 'shortfall', 'already-removed',
  'transfer-both', 'transfer-partial', 'direct', 'release-first', 'gap', 'weakened',
  'optional', 'with-division', 'unless-in', 'on-entry', 'if-dead', 'either-set', 'if-in-game',
  'convert', 'rebuild', 'reorganise',
  'emergency', 'starting-pool', 'aircraft', 'air-repls', 'whole-formation',
] as const; // prettier-ignore

export type Topic = (typeof TOPICS)[number];

export const readingsOn = (
  { readings }: { readonly readings: Readonly<Partial<Record<Topic, number>>> },
  ...topics: readonly Topic[]
): number[] => topics.flatMap((topic) => readings[topic] ?? []);
