import { serverAddress } from './link.ts';
import { INFO_PATH, infoSchema, PATIENCE_MS, readJson, type ServerInfo } from './protocol.ts';
import { SharingError } from './refusals.ts';

/** Asks an address, such as the app's own, whether it can share. Rejects with `offline` or `no-sharing` if not. */
export async function serverInfo(server: string): Promise<ServerInfo> {
  const url = serverAddress(server) + INFO_PATH;
  const text = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.status < 500 ? response.text() : undefined))
    .catch(() => undefined);
  const info = readJson(infoSchema, text);
  if (info) return info;
  throw new SharingError(text === undefined ? 'offline' : 'no-sharing');
}
