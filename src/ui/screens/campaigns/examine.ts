// Whether a journal is whole and where it stands, or else what can be kept of it.
import { openCampaign, wholeTurns } from '../../../campaign/file.ts';
import { gameSourceOf } from '../../../campaign/kind.ts';
import { CAMPAIGN } from '../../../campaign/state.ts';
import { InputError, messageOf } from '../../../kernel/errors.ts';
import { checkJournal, DamagedJournal } from '../../../kernel/file.ts';
import { headOf, type Journal, type JournalKind } from '../../../kernel/journal.ts';
import { replay, undoable } from '../../../kernel/replay.ts';
import { plural } from '../../../kernel/text.ts';
import { turnsBetween, turnText } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import type { Summary } from '../../../storage/database.ts';
import type { StoredJournal } from '../../../storage/journals.ts';
import { readEvenIfDamaged } from '../../../storage/read-damaged.ts';
import { openCampaign as inPlay } from '../../game/campaign.ts';
import { gameFrom } from '../../game/games.ts';
import { attempt } from '../../parts/attempt.ts';
import { freeName } from '../../parts/backup.ts';
import { db, unsavedWork } from '../../parts/stored-journals.ts';

/** The other games' kinds, loaded when the first is needed. */
export type AidKinds = () => Promise<JournalKind[]>;

export const isCampaign = ({ kind }: { kind: string }): boolean => kind === CAMPAIGN;

export const gameOf = async (campaign: Journal): Promise<Game> => gameFrom(gameSourceOf(campaign));

function asideText(setAside: readonly { code: string }[]): string {
  if (setAside.some(({ code }) => code === 'newer-format')) return ', with steps made by a newer Adjutant';
  return setAside.length > 0 ? `, ${plural(setAside.length, 'step')} set aside` : '';
}

/** Plays a journal with a sound hash chain through under its kind, and says where it stands. Throws if it does not play. */
export async function summaryOf(journal: Journal, aidKinds: AidKinds): Promise<Summary> {
  const head = headOf(journal);
  if (isCampaign(journal)) {
    // The same last hash means the same events, and those of the campaign in play are played through already.
    const open = inPlay()?.snapshot();
    const same = open && headOf(open.journal) === head;
    const { state, setAside } = same ? open.replay : openCampaign(await gameOf(journal), journal);
    const { game, setup, records, current } = state;
    const length = turnsBetween(game, setup.turn, current.settings.last).length;
    const place = current.closed
      ? `over after ${plural(length, 'turn')}`
      : `turn ${records.length} of ${length}`;
    const standing = `${turnText(current.turn)}, ${place}${asideText(setAside)}`;
    return { head, game: game.name, standing, stage: `turn ${records.length}` };
  }
  const kind = (await aidKinds()).find(({ id }) => id === journal.kind);
  if (!kind) throw new InputError('newer-format', 'It is from an aid that only a newer Adjutant has.');
  const played = replay(kind, journal.entries);
  const steps = plural(undoable(played).length, 'step');
  return { head, standing: `A ${kind.noun} of ${steps}${asideText(played.setAside)}` };
}

export interface Salvage {
  readonly journal: Journal;
  /** `the 12 whole turns up to 8 Nov 1941`. */
  readonly text: string;
}

export interface Fault {
  readonly cause: string;
  /** It may well be whole, but only a newer app can tell. */
  readonly newer?: boolean;
  readonly salvage?: Salvage;
}

async function salvageOf(damage: DamagedJournal, aidKinds: AidKinds): Promise<Salvage | undefined> {
  const name = freeName(damage.sound.name, 'rescued');
  if (isCampaign(damage.sound)) {
    const kept = wholeTurns(await gameOf(damage.sound), damage);
    if (!kept) return undefined;
    const text = `the ${plural(kept.count, 'whole turn')} up to ${turnText(kept.last)}`;
    return { journal: { ...kept.journal, name }, text };
  }
  const kind = (await aidKinds()).find(({ id }) => id === damage.intact.kind);
  const steps = kind && attempt(() => undoable(replay(kind, damage.intact.entries)).length).value;
  return steps
    ? { journal: { ...damage.intact, name }, text: `the first ${plural(steps, 'step')}` }
    : undefined;
}

export async function faultOf(error: unknown, aidKinds: AidKinds): Promise<Fault> {
  const salvage = error instanceof DamagedJournal ? salvageOf(error, aidKinds) : undefined;
  const newer = error instanceof InputError && error.code === 'newer-format';
  return { cause: messageOf(error), newer, salvage: await salvage?.catch(() => undefined) };
}

/** A journal as this tab knows it: with its unsaved steps, and with all that is left of a damaged one. */
export async function fullJournal(id: string): Promise<StoredJournal> {
  return unsavedWork().find(({ journal }) => journal.id === id)?.journal ?? readEvenIfDamaged(db, id);
}

export type Health = { summary: Summary; fault?: undefined } | { summary?: undefined; fault: Fault };

/** Checks a journal of this browser's as an import would. */
export async function examine(id: string, aidKinds: AidKinds): Promise<Health> {
  try {
    const journal = await fullJournal(id);
    checkJournal(journal);
    return { summary: await summaryOf(journal, aidKinds) };
  } catch (error) {
    return { fault: await faultOf(error, aidKinds) };
  }
}
