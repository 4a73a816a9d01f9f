// The library. Everything exported here is kept working in every later release.
export { InputError } from './kernel/errors.ts';
export { arrivals } from './library/arrivals.ts';
export { campaignLog, playTurns, readCampaign, startCampaign, writeCampaign } from './library/campaign.ts';
export { caps } from './library/caps.ts';
export { repls } from './library/repls.ts';
export { supply } from './library/supply.ts';
export { verifyFile } from './library/verify.ts';
export { weather } from './library/weather.ts';
export type {
  ArrivalsInput,
  PlayInput,
  ReplsInput,
  SituationInput,
  StartInput,
  SupplyInput,
  WeatherInput,
} from './library/inputs.ts';
export type { ArrivalsListing, ListedCounter, ListedEntry } from './library/listed-entry.ts';
export type {
  ArrivalEntry,
  ArrivalsResult,
  Campaign,
  CapsResult,
  PlayedTurn,
  PlayResult,
  ReplsResult,
  SupplyResult,
  Verification,
  WeatherResult,
} from './library/results.ts';
