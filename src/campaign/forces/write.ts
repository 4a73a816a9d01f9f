// What the commands of the ledger share.
import { InputError } from '../../kernel/errors.ts';
import { sameJson } from '../../kernel/hash.ts';
import { byId } from '../../kernel/lists.ts';
import type { Unit } from '../../ocs/arrivals/counters.ts';
import { onTurn, type CampaignCommand } from '../state.ts';
import type { ForcesEvent } from './books.ts';
import { ledgerOf, type Ledger } from './ledger.ts';
import { storedPiece, type StoredPiece } from './stored-units.ts';

type Change = Omit<ForcesEvent, 'type' | 'turn' | 'side' | 'pieces'> & Partial<Pick<ForcesEvent, 'pieces'>>;

/**
 * One entry, decided on the ledger that the player was looking at. If that very entry has been made since, by
 * a double tap or a second tab, it does nothing. Otherwise it is checked against the ledger as it is now.
 */
export function write(seen: Ledger, decide: (ledger: Ledger) => Change | undefined): CampaignCommand {
  const { turn } = seen.campaign.current;
  const eventsFor = (ledger: Ledger): ForcesEvent[] => {
    const change = decide(ledger);
    return change ? [{ type: 'forces', turn, side: seen.tables.side.id, pieces: [], ...change }] : [];
  };
  return onTurn(turn, (campaign) => {
    const now = ledgerOf(seen.tables, campaign);
    const since = now.entries[seen.entries.length];
    return since && sameJson([since], eventsFor(seen)) ? [] : eventsFor(now);
  });
}

export const pieceOf = (ledger: Ledger, { id, unit }: { id: string; unit: Unit }): StoredPiece =>
  storedPiece(ledger.tables.side.schedule, id, unit);

/** Two seats may each make their next entry at once. */
const seatMark = ({ campaign: { seat } }: Ledger): string => (seat ? `:${seat}:` : '');

/** The `i`th counter that the next entry brings into the records. */
export const newPiece = (ledger: Ledger, unit: Unit, i: number): StoredPiece =>
  pieceOf(ledger, { id: `f${ledger.entries.length + 1}.${i + 1}${seatMark(ledger)}`, unit });

export function heldIn<T extends { id: string }>(held: readonly T[], id: string, where: string): T {
  const one = byId(held, id);
  if (!one) throw new InputError('unknown-counter', `That counter is no longer in ${where}.`);
  return one;
}
