import { formatErrata } from '../campaign/corrections/errata.ts';
import { auditOf } from '../campaign/verify/audit.ts';
import { openCampaign } from '../campaign/file.ts';
import { logReport, logFormatNamed } from '../campaign/report/log.ts';
import { formatJournal, readJournals } from '../kernel/file.ts';
import { scopeOf } from './games.ts';
import type { CorrectInput, PlayInput, StartInput } from './inputs.ts';
import { correcting, plainCorrected } from './play/correct.ts';
import { played } from './play/job.ts';
import { campaignOf, journalOf, openFile, openPlain } from './open.ts';
import { playing } from './play/turns.ts';
import { playedTurn } from './play/played-turn.ts';
import type { Campaign, CorrectResult, PlayResult, Verification } from './results.ts';
import { startJournal } from './play/start.ts';
import { checkedJournals, verification } from './verify.ts';

/** A new campaign, with its first turn open. What is left out is as in the scenario, or else the full game. */
export function startCampaign(input: StartInput = {}): Campaign {
  const { game } = scopeOf(input);
  const journal = startJournal(game, input);
  return campaignOf(journal.name, openCampaign(game, journal));
}

/** Plays the admin phase of the open turn, or finishes it if it is half played. Decisions stay pending. */
export function playTurns<Absent extends null = never>(
  campaign: Campaign,
  input?: PlayInput,
): PlayResult<Absent>;
export function playTurns(campaign: Campaign, input: PlayInput = {}): PlayResult<null> {
  return played(campaign, input, function* ({ replay }) {
    const { state, records, notices } = yield* playing(replay, input);
    return { turns: records.map((record) => playedTurn(state, record)), notices };
  });
}

/** Corrects the campaign's tables from its open turn on. Played turns stand. */
export function correct(campaign: Campaign, input: CorrectInput): CorrectResult {
  return played(campaign, input, function* ({ replay }) {
    return plainCorrected(yield* correcting(replay, input));
  });
}

/** The text of an errata set with the campaign's corrections. */
export const writeErrata = (campaign: Campaign): string => formatErrata(openPlain(campaign).replay.state);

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
  const { replay } = openPlain(campaign);
  return logReport(campaign.name, replay, logFormatNamed(format), auditOf(replay));
}

/** Checks a campaign file or a collection. Throws an `InputError` that names the first bad event. */
export function verifyFile(content: string | Uint8Array): Verification {
  const checked = checkedJournals(content);
  return verification(
    checked,
    checked.map(({ replay }) => replay && auditOf(replay)),
  );
}
