// One connection to a room. Each starts from an empty Yjs document: the provider would send a
// kept one to a server that had lost it in a single message, of any size.
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import type { Link } from './link.ts';
import { PATIENCE_MS, REFUSED, SOCKET_PATH } from './protocol.ts';
import { isRefusal, SharingError } from './refusals.ts';

/** The server pings every 20 s. */
const SILENCE_MS = 45_000;
const MESSAGE_TOO_BIG = 1009;

export type SocketClass = new (url: string) => unknown;

export interface Connection {
  readonly provider: HocuspocusProvider;
  readonly close: () => void;
}

function causeOf({ code, reason }: { code: number; reason: string }): SharingError {
  if (code === MESSAGE_TOO_BIG) return new SharingError('too-large');
  return new SharingError(code === REFUSED && isRefusal(reason) ? reason : 'offline');
}

/** Tries once. `onEnd` is called once, unless the connection is closed from this side. */
export function connect(
  link: Link,
  socketClass: SocketClass | undefined,
  onEnd: (cause: SharingError) => void,
): Connection {
  let closed = false;
  const close = (): void => {
    if (closed) return;
    closed = true;
    clearTimeout(deadline);
    provider.destroy();
    socket.destroy();
    provider.document.destroy();
  };
  const end = (cause = new SharingError('offline')): void => {
    if (closed) return;
    close();
    onEnd(cause);
  };
  const deadline = setTimeout(() => end(), PATIENCE_MS);
  const socket = new HocuspocusProviderWebsocket({
    url: link.server.replace(/^http/, 'ws') + SOCKET_PATH,
    WebSocketPolyfill: socketClass,
    maxAttempts: 1,
    messageReconnectTimeout: SILENCE_MS,
    onDisconnect: ({ event }) => end(causeOf(event)),
    onMaxAttemptsFailed: () => end(),
  });
  const provider = new HocuspocusProvider({
    websocketProvider: socket,
    name: link.room,
    token: link.token,
    onAuthenticated: () => clearTimeout(deadline),
    // A refusal closes the socket, so this is a server that could not load the room.
    onAuthenticationFailed: () => end(),
    onClose: ({ event }) => end(causeOf(event)),
  });
  provider.attach();
  return { provider, close };
}
