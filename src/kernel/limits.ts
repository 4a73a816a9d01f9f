/** Far above real use: a finished campaign has about 900 events besides ticks and charts, and 5,000 take 2.3 MB. */
export const LIMITS = { bytes: 100_000_000, events: 200_000, journals: 10_000, nesting: 32 };
