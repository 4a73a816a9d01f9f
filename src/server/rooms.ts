// The rooms: who may enter and write, and what is stored. Hocuspocus does the syncing.
import {
  Hocuspocus,
  type beforeSyncPayload,
  type Document,
  type onStatelessPayload,
} from '@hocuspocus/server';
import { messageYjsSyncStep1, messageYjsSyncStep2 } from 'y-protocols/sync';
import { decodeUpdate, snapshot, snapshotContainsUpdate } from 'yjs';
import { found, messageOf } from '../kernel/errors.ts';
import type { SignedRoll } from '../kernel/signed-roll.ts';
import { lesserToken, readJson, rollRequestSchema } from '../sharing/protocol.ts';
import type { Peer, PeerContext } from './door.ts';
import { Refused, tally } from './limits.ts';
import { openLog, type RoomLog, type Stores } from './room-log.ts';
import type { Signer } from './signer.ts';
import { witness } from './witness.ts';

const PRESENCE_BYTES = 2000;
/** How often one socket may ask for the whole room. A device asks once. */
const DOWNLOADS = 3;

interface OpenRoom {
  readonly log: RoomLog;
  readonly rollFor: (hash: string) => Promise<SignedRoll>;
}

/** Runs a hook. A refusal closes the socket with its reason, which Hocuspocus would leave open. */
async function guarded(peer: Peer, work: () => Promise<void> | void): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refused) peer.refuse(error.reason);
    throw error;
  }
}

/** Whether a sync message would change the room. The one that ends a handshake seldom does. */
function isWrite({ type, payload, document }: beforeSyncPayload<PeerContext>): boolean {
  try {
    const { structs, ds } = decodeUpdate(payload);
    if (structs.length + ds.clients.size === 0) return false;
    return type !== messageYjsSyncStep2 || !snapshotContainsUpdate(snapshot(document), payload);
  } catch {
    throw new Refused('garbled');
  }
}

export function keepRooms(
  stores: Stores,
  signer: Signer,
  warn: (text: string) => void,
): Hocuspocus<PeerContext> {
  const { disk, cluster, limits } = stores;
  const open = new WeakMap<Document, OpenRoom>();
  const newRooms = tally(3_600_000);

  function toWrite(document: Document, peer: Peer, readOnly: boolean): OpenRoom {
    if (readOnly) throw new Refused('read-only');
    const isNew = disk.sizeOf(document.name) === 0;
    if (isNew && newRooms(peer.address) > limits['new-rooms']) throw new Refused('too-fast');
    return found(open.get(document), 'room');
  }

  async function answerRoll({ connection, document, payload }: onStatelessPayload): Promise<void> {
    const { peer } = connection.context as PeerContext;
    const request = readJson(rollRequestSchema, payload);
    if (!request) return peer.refuse('garbled');
    // A room that was let go and read again during the draw would give its number out twice.
    document.addDirectConnection();
    try {
      if (request.key !== signer.key) throw new Refused('new-key');
      const roll = await toWrite(document, peer, connection.readOnly).rollFor(request.hash);
      connection.sendStateless(JSON.stringify({ ...request, roll }));
    } catch (error) {
      if (!(error instanceof Refused)) warn(`A roll failed: ${messageOf(error)}`);
      const refusal = error instanceof Refused ? error.reason : 'offline';
      connection.sendStateless(JSON.stringify({ ...request, refusal }));
    }
    await rooms.unloadDocument(document.removeDirectConnection());
  }

  const rooms = new Hocuspocus<PeerContext>({
    extensions: cluster ? [cluster.extension] : [],
    maxPendingDocuments: 1,
    maxUnauthenticatedQueueSize: 100_000,

    onAuthenticate: ({ token, documentName, connectionConfig, instance, context: { peer } }) =>
      guarded(peer, () => {
        const mayRead = lesserToken(token) === documentName;
        const mayWrite = lesserToken(lesserToken(token)) === documentName;
        if (!mayRead && !mayWrite) throw new Refused('wrong-token');
        const inside = instance.documents.get(documentName)?.connections.size ?? 0;
        if (peer.room !== undefined || inside >= limits['room-connections']) throw new Refused('busy');
        peer.room = documentName;
        connectionConfig.readOnly = !mayWrite;
      }),

    async onLoadDocument({ document, documentName: name }) {
      const log = await openLog(stores, name, document);
      open.set(document, { log, rollFor: witness({ name, document, log }, signer, cluster) });
    },

    // An update is stored before it is applied, so what the server has acknowledged outlives a crash.
    beforeSync: (message) =>
      guarded(message.context.peer, async () => {
        const { peer } = message.context;
        if (message.type === messageYjsSyncStep1) {
          if (++peer.downloads > DOWNLOADS) throw new Refused('too-fast');
          await open.get(message.document)?.log.catchUp();
        } else if (isWrite(message)) {
          await toWrite(message.document, peer, message.connection.readOnly).log.append(message.payload);
        }
      }),

    beforeHandleAwareness({ context, states, removedClients }) {
      // What comes from another server has been through this there.
      if (!context) return Promise.resolve();
      const own = (context.peer.client ??= [...states.keys()][0]);
      for (const id of removedClients) if (id !== own) removedClients.delete(id);
      for (const [id, state] of states) {
        if (id !== own || JSON.stringify(state).length > PRESENCE_BYTES) states.delete(id);
      }
      return Promise.resolve();
    },

    onStateless: answerRoll,
  });
  return rooms;
}
