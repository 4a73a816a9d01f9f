// Over plain http there is no service worker. The browser's own cache stands in, as `serve` lets it keep the app's files.
import * as v from 'valibot';

const manifestSchema = v.record(
  v.string(),
  v.object({ file: v.string(), css: v.optional(v.array(v.string()), []) }),
);

const RETRY_MS = 15_000;

async function fetchAll(): Promise<void> {
  const answer = await fetch('files.json');
  const chunks = answer.ok ? Object.values(v.parse(manifestSchema, await answer.json())) : [];
  // One at a time, so that a screen which the player opens need not queue.
  for (const path of new Set(chunks.flatMap(({ file, css }) => [file, ...css])))
    await (await fetch(path)).blob();
}

/** Fetches every screen, so that each opens once the server is gone. */
export function fetchAhead(): void {
  if (!('serviceWorker' in navigator)) fetchAll().catch(() => setTimeout(fetchAhead, RETRY_MS));
}
