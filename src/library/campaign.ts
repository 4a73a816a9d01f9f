import { openCampaign } from '../campaign/file.ts';
import { logReport, logFormatNamed } from '../campaign/report/log.ts';
import { startCampaign as startJournal } from '../campaign/setup.ts';
import { rules } from '../data/rules.ts';
import { formatJournal, readJournals } from '../kernel/file.ts';
import { unique } from '../kernel/lists.ts';
import { findNamed } from '../kernel/names.ts';
import type { PlayInput, StartInput } from './inputs.ts';
import { campaignOf, journalOf, openFile } from './open.ts';
import { play } from './play.ts';
import { playedTurn } from './played-turn.ts';
import { checkFields, readMaps, readTurn } from './read-input.ts';
import type { Campaign, PlayResult } from './results.ts';
import { FACTS_FIELDS, readFacts, readOptions } from './situation.ts';

/** A new campaign, with its first turn open. What is left out is as in the full game. */
export function startCampaign(input: StartInput = {}): Campaign {
  checkFields(input, [
    'name',
    'date',
    'to',
    'maps',
    'options',
    'arrivalsOnMap',
    'doneBefore',
    'seed',
    ...FACTS_FIELDS,
  ]);
  const { name, date, to, arrivalsOnMap, doneBefore = [], seed = crypto.randomUUID() } = input;
  const [side] = rules.sides;
  const oneTimes = rules.game.weather.oneTime.map(({ id }) => ({ id, name: id }));
  const setup = {
    name,
    first: date === undefined ? undefined : readTurn(date),
    last: to === undefined ? undefined : readTurn(to),
    maps: readMaps(input.maps),
    options: readOptions(input.options),
    arrivalsOnMap,
    doneBefore: unique(doneBefore.map((rule) => findNamed(rule, oneTimes, 'one-time rule').id)),
    sides: { [side.id]: readFacts(side, input) },
  };
  const journal = startJournal(rules, setup, { lineage: crypto.randomUUID(), seed });
  return campaignOf(journal.name, openCampaign(rules, journal));
}

/** Plays the admin phase of the open turn, or finishes it if it is half played. Decisions stay pending. */
export function playTurns(campaign: Campaign, input: PlayInput = {}): PlayResult {
  const { after, records, notices } = play(openCampaign(rules, journalOf(campaign)), input);
  return {
    campaign: campaignOf(campaign.name, after),
    turns: records.map((record) => playedTurn(after.state, record)),
    notices,
  };
}

/** Reads the text or the bytes of a campaign file, checking every hash. */
export function readCampaign(content: string | Uint8Array): Campaign {
  const { name, replay } = openFile(content);
  return campaignOf(name, replay);
}

/** The text of a campaign file, which the app imports and the command line plays. It is read back first. */
export function writeCampaign(campaign: Campaign): string {
  const text = formatJournal(journalOf(campaign));
  readJournals(text);
  return text;
}

/** The whole journal in words. It never shows the seed. */
export function campaignLog(campaign: Campaign, format: 'text' | 'md' | 'csv' = 'text'): string {
  return logReport(campaign.name, openCampaign(rules, journalOf(campaign)), logFormatNamed(format));
}
