import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { build } from 'vite';
import solid from 'vite-plugin-solid';
import { shippedGames } from '../scripts/games-plugin.ts';
import { compiledTables } from '../scripts/tables-plugin.ts';

/** Serves the built app, and under `bench/` the benchmark's own pages, which are built into `folder`. */
export async function serveSite(folder: string): Promise<{ url: string; server: Server }> {
  // Loading the benchmark through Vite set this to development, which would slow the baseline.
  process.env['NODE_ENV'] = 'production';
  // Each page is built alone, so that the baseline is one file, as the app is.
  for (const page of ['baseline', 'forecast']) {
    await build({
      configFile: false,
      mode: 'production',
      root: 'bench/pages',
      base: './',
      logLevel: 'error',
      plugins: [shippedGames(), compiledTables(), solid()],
      build: {
        outDir: `${folder}/bench`,
        emptyOutDir: false,
        rolldownOptions: { input: `bench/pages/${page}.html` },
      },
    });
  }
  const [app, pages] = [sirv('dist'), sirv(folder)];
  const server = createServer((request, response) =>
    (request.url?.startsWith('/bench/') ? pages : app)(request, response),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
