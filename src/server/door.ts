// Lets sockets in, within the limits on connections, message size and rate.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { MessageType, type Hocuspocus, type WebSocketLike } from '@hocuspocus/server';
import { WebSocketServer, type WebSocket } from 'ws';
import { sum } from '../kernel/lists.ts';
import { REFUSED } from '../sharing/protocol.ts';
import type { Refusal } from '../sharing/refusals.ts';
import { MB, tally, type Limits } from './limits.ts';

const PING_MS = 20_000;
const GOODBYE_MS = 2000;

/** The far end of one socket. */
export interface Peer {
  readonly address: string;
  readonly refuse: (reason: Refusal) => void;
  /** A socket serves one room and one presence. */
  room?: string;
  client?: number | undefined;
  downloads: number;
}

export interface PeerContext {
  readonly peer: Peer;
}

export interface Door {
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  readonly close: () => void;
}

/** Only a proxy on this machine is believed, and only in the address that it added itself. */
function addressOf({ socket, headers }: IncomingMessage): string {
  const direct = socket.remoteAddress ?? '';
  const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
  return direct === '127.0.0.1' && forwarded ? forwarded : direct;
}

export function openDoor(rooms: Hocuspocus<PeerContext>, limits: Limits): Door {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits['message-mb'] * MB });
  const admitted = new Map<WebSocket, string>();
  const connects = tally(60_000);

  /** What a device does not read stays in memory here. */
  function dropSlowest(): void {
    const behind = [...admitted.keys()].filter(
      (socket) => socket.readyState === socket.OPEN && socket.bufferedAmount > 0,
    );
    if (sum(behind.map((socket) => socket.bufferedAmount)) <= limits['backlog-mb'] * MB) return;
    behind
      .reduce((worst, socket) => (socket.bufferedAmount > worst.bufferedAmount ? socket : worst))
      .terminate();
  }

  const watched = (socket: WebSocket): WebSocketLike => ({
    get readyState() {
      return socket.readyState;
    },
    close: (code, reason) => socket.close(code, reason),
    send(data) {
      if (socket.readyState !== socket.OPEN) return;
      socket.send(data as Uint8Array);
      if (socket.bufferedAmount > 0) dropSlowest();
    },
  });

  function admit(socket: WebSocket, address: string): void {
    // ws has already closed the socket, with the status that tells why.
    socket.on('error', () => undefined);
    const refuse = (reason: Refusal): void => {
      socket.close(REFUSED, reason);
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
    };
    if (connects(address) > limits.connects) return refuse('too-fast');
    const fromThere = [...admitted.values()].filter((other) => other === address).length;
    if (admitted.size >= limits.connections || fromThere >= limits['address-connections'])
      return refuse('busy');

    admitted.set(socket, address);
    const peer = { address, refuse, downloads: 0 };
    // Hocuspocus wants a request, and nothing here reads it.
    const client = rooms.handleConnection(watched(socket), new Request('http://localhost/'), { peer });
    const traffic = tally(10_000);
    const withinRate = ({ length }: Buffer): boolean => {
      if (socket.readyState !== socket.OPEN) return false;
      if (traffic('messages') <= limits.messages && traffic('bytes', length) <= limits['traffic-mb'] * MB)
        return true;
      refuse('too-fast');
      return false;
    };
    socket.on('ping', withinRate).on('pong', withinRate);
    socket.on('message', (data: Buffer) => {
      if (!withinRate(data)) return;
      if (data.length === 1 && data[0] === (MessageType.Pong as number)) client.touch();
      else client.handleMessage(new Uint8Array(data));
    });
    socket.on('close', () => {
      admitted.delete(socket);
      client.handleClose();
    });
  }

  // A tab in the background answers this, though its own timers hardly run.
  const pings = setInterval(() => {
    for (const socket of admitted.keys()) socket.send(Uint8Array.of(MessageType.Ping));
  }, PING_MS).unref();

  return {
    upgrade: (request, socket, head) =>
      sockets.handleUpgrade(request, socket, head, (opened) => admit(opened, addressOf(request))),
    close() {
      clearInterval(pings);
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
