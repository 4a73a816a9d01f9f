// Which address a page can reach, and which one to hand to others.
import { InputError } from '../../kernel/errors.ts';
import { readLink } from '../../sharing/link.ts';

export const isLocal = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);

/** Browsers bar this without a word, so that it would pass for a server that is down. */
export function checkReachable(server: string, page: string): void {
  if (!page.startsWith('https:') || server.startsWith('https:') || isLocal(server)) return;
  throw new InputError(
    'bad-server',
    `A page from https cannot reach a server on plain http. Open the app at ${server} instead, and import the campaign there if it is your own; or put the server behind https.`,
  );
}

/** The link as other devices need it: to them, `localhost` is themselves. Every server also serves the app. */
export function invitation(link: string, lan: readonly string[]): string {
  const { app, server } = readLink(link);
  const address = isLocal(server) ? lan[0] : isLocal(app) ? server : undefined;
  return address === undefined ? link : address + link.slice(link.indexOf('#')).replace(/\?.*/, '');
}
