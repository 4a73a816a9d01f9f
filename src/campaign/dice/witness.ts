// Witnessed dice: choosing them, and running any command with them.
import { lineageOf } from '../../kernel/relation.ts';
import { isSameServer, rollText, type Server, type SignedRoll } from '../../kernel/signed-roll.ts';
import { NeedsWitness } from './keys.ts';
import type { Campaign, CampaignCommand } from '../state.ts';

/** Gets the signed roll for a declaration's hash. */
export type AskRoll = (hash: string, server: Server) => Promise<SignedRoll>;

/**
 * From here on the dice are this server's or, without one, the seed's. It also accepts a new key or a new link. It
 * cannot be undone, and repeating it does nothing.
 */
export function acceptWitness(server: Server | undefined): CampaignCommand {
  return ({ witnessing }, replay) => {
    const now = witnessing?.server;
    if (now && server ? isSameServer(now, server) : now === server) return [];
    const named = server && { server: { key: server.key, room: server.room } };
    return [{ type: 'witness', lineage: String(lineageOf(replay)), ...named }];
  };
}

/** Of a room's rolls, those by an accepted server that the journal lacks. */
export function unkeptRolls({ witnessing }: Campaign, rolls: readonly SignedRoll[]): SignedRoll[] {
  const { accepted = [], rolls: stored = [] } = witnessing ?? {};
  const kept = new Set(stored.map(rollText));
  return rolls
    .filter((roll) => !kept.has(rollText(roll)) && accepted.some((one) => isSameServer(one, roll)))
    .sort((a, b) => a.number - b.number);
}

/** Writes into the journal the rolls that it lacks, so that one which was taken and hidden shows in every copy. */
export const keepRolls =
  (rolls: readonly SignedRoll[]): CampaignCommand =>
  (campaign) =>
    unkeptRolls(campaign, rolls).map((roll) => ({ type: 'signed', roll }));

function supplied(command: CampaignCommand, rolls: readonly SignedRoll[]): CampaignCommand {
  const drawn = new Map(rolls.map(({ hash, seed }) => [hash, seed]));
  return (campaign, replay) => {
    const events = command({ ...campaign, drawn }, replay);
    return events.length === 0 ? [] : [...keepRolls(rolls)(campaign, replay), ...events];
  };
}

/**
 * Dispatches a command. Whenever it wants a witnessed roll, that is taken from the journal or asked for, and the
 * command runs again. The signed rolls go into the command's own tap. It rejects as `dispatch` or `ask` does.
 */
export async function withWitness<T>(
  command: CampaignCommand,
  dispatch: (command: CampaignCommand) => T | Promise<T>,
  ask?: AskRoll,
): Promise<T> {
  const rolls: SignedRoll[] = [];
  for (;;) {
    try {
      return await dispatch(rolls.length === 0 ? command : supplied(command, rolls));
    } catch (need) {
      if (!(need instanceof NeedsWitness) || rolls.some(({ hash }) => hash === need.hash)) throw need;
      const { isSignedBy } = await import('../../kernel/witnessed.ts');
      const roll =
        need.stored.find((one) => isSignedBy(one.key, one)) ?? (await ask?.(need.hash, need.server));
      if (!roll) throw need;
      rolls.push(roll);
    }
  }
}
