// The library. Everything exported here is kept working in every later release.
export { InputError } from './kernel/errors.ts';
export {
  campaignLog,
  correct,
  playTurns,
  readCampaign,
  startCampaign,
  verifyFile,
  writeCampaign,
  writeErrata,
} from './library/campaign.ts';
export { games, readGame } from './library/games.ts';
export { arrivals, caps, repls, supply, weather } from './library/look-ups.ts';
export { readArrivals } from './library/read-arrivals.ts';
export type { ReadArrivalsResult } from './library/read-arrivals.ts';
export {
  addNote,
  mergeCampaigns,
  rollBarrage,
  rollCombat,
  rollStep,
  undoLast,
} from './library/step-by-step.ts';
export type {
  ArrivalsInput,
  BarrageInput,
  CombatInput,
  CorrectInput,
  GameInput,
  PlayInput,
  ReplsInput,
  SituationInput,
  StartInput,
  StepInput,
  SupplyInput,
  WeatherInput,
} from './library/inputs.ts';
export type { ArrivalsListing, ListedCounter, ListedEntry } from './library/listed-entry.ts';
export type {
  ArrivalEntry,
  ArrivalsResult,
  Campaign,
  CapsResult,
  CorrectResult,
  Game,
  GameSummary,
  PlayedStep,
  PlayedTurn,
  PlayResult,
  ReplsResult,
  SupplyResult,
  Verification,
  WeatherResult,
} from './library/results.ts';
