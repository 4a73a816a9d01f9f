// The Emergency pool.
import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import type { Unit } from '../../ocs/arrivals/counters.ts';
import { setsText, unitName } from '../../ocs/arrivals/words.ts';
import { parseMapSet, setName } from '../../ocs/maps.ts';
import type { CampaignCommand } from '../state.ts';
import { isDead, isUnique, type Pooled } from './books.ts';
import { entriesOf } from './entries.ts';
import type { Ledger } from './ledger.ts';
import { copiesThereAre, isSame, unitFrom } from './stored-units.ts';
import { heldIn, newPiece, pieceOf, write } from './write.ts';

/** The pool, and what was entered in it this turn only for this turn's orders to take it out. */
function pooledThisTurn({ pool, campaign, tables }: Ledger): Unit[] {
  const held = new Map(pool.map(({ id, unit }) => [id, unit]));
  for (const { act, pieces } of entriesOf(campaign.current, tables.side)) {
    for (const piece of pieces) {
      if (act === 'pool') held.set(piece.id, unitFrom(tables.side.schedule, piece));
      else if (act === 'release' || act === 'strike') held.delete(piece.id);
    }
  }
  return [...held.values()];
}

/** A named counter is passed over if it is in the pool already. */
export function addToPool(seen: Ledger, set: string, units: readonly Unit[]): CampaignCommand {
  return write(seen, (ledger) => {
    const held = pooledThisTurn(ledger);
    const fresh = units.filter(
      (unit, i) =>
        [...held, ...units.slice(0, i)].filter((one) => isSame(one, unit)).length <
        copiesThereAre(ledger.tables.side.schedule, unit),
    );
    if (units.length === 0) return undefined;
    if (fresh.length === 0)
      throw new InputError('already-pooled', `Already in the pool: ${listText(units.map(unitName))}.`);
    const dead = fresh.filter((unit) => isUnique(ledger, unit) && isDead(ledger, unit));
    if (dead.length > 0)
      throw new InputError(
        'already-dead',
        `In the dead pile, so not in the pool: ${listText(dead.map(unitName))}.`,
      );
    const pieces = fresh.map((unit, i) => newPiece(ledger, unit, i));
    return { act: 'pool', set: parseMapSet(ledger.campaign.game, set), pieces };
  });
}

/** Answers "already released?" with yes, for counters that the records never had. */
export function markReleased(seen: Ledger, set: string, units: readonly Unit[]): CampaignCommand {
  return write(seen, (ledger) => ({
    act: 'released',
    set: parseMapSet(ledger.campaign.game, set),
    pieces: units.map((unit, i) => newPiece(ledger, unit, i)),
  }));
}

/** The pooled counters that one of this turn's Emergency points could release. */
export function releasable({ pool, unspent: { releases } }: Ledger): Pooled[] {
  return pool.filter(({ set }) => releases.includes(null) || releases.includes(set));
}

/** Releases one counter for an Emergency point; or `free`, where a scenario rule lets it go. */
export function releaseCounter(seen: Ledger, id: string, { free = false } = {}): CampaignCommand {
  return write(seen, (ledger) => {
    const pooled = heldIn(ledger.pool, id, 'the pool');
    const change = { act: 'release', set: pooled.set, pieces: [pieceOf(ledger, pooled)] } as const;
    if (free) return change;
    if (releasable(ledger).includes(pooled))
      return { ...change, points: { [ledger.tables.uses.release ?? '']: -1 } };
    const { game } = ledger.campaign;
    const sets = unique(ledger.unspent.releases.flatMap((set) => set ?? []));
    throw new InputError(
      'no-release',
      sets.length === 0
        ? 'No Emergency repl is left this turn.'
        : `This turn's Emergency repls went to ${setsText(game, sets)}, and that counter is in the ${setName(game, pooled.set)} pool.`,
    );
  });
}

export function declineReleases(seen: Ledger): CampaignCommand {
  return write(seen, ({ unspent }) => (unspent.releases.length > 0 ? { act: 'decline' } : undefined));
}
