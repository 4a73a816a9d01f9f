// A new worker deletes the old version's files, while another tab may still run that version and want them.

/** The cache in which the worker looks for a file that is not one of its own. */
export const PREVIOUS_VERSION = 'adjutant-previous';

/** Puts the running version's code aside, in place of whatever version lay there before. */
export async function keepThisVersion(): Promise<void> {
  const home = new URL('./', location.href).href;
  const name = (await caches.keys()).find((one) => one.includes('precache') && one.endsWith(home));
  if (name === undefined) return;
  await caches.delete(PREVIOUS_VERSION);
  const [from, to] = await Promise.all([caches.open(name), caches.open(PREVIOUS_VERSION)]);
  const assets = (await from.keys()).filter(({ url }) => url.startsWith(`${home}assets/`));
  await Promise.all(
    assets.map(async (request) => {
      const response = await from.match(request);
      if (response) await to.put(request, response);
    }),
  );
}
