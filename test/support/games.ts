import { shippedGame } from '../../src/data/shipped.ts';

export const caseBlue = shippedGame('case-blue');
export const smolensk = shippedGame('smolensk');
export const beyondTheRhine = shippedGame('beyond-the-rhine');
export const thirdWinter = shippedGame('third-winter');
