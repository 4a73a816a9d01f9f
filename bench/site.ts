import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { build } from 'vite';
import solid from 'vite-plugin-solid';

/** Serves the built app, and under `bench/` the baseline page, which is built into `folder`. */
export async function serveSite(folder: string): Promise<{ url: string; server: Server }> {
  // Loading the benchmark through Vite set this to development, which would slow the baseline.
  process.env['NODE_ENV'] = 'production';
  await build({
    configFile: false,
    mode: 'production',
    root: 'bench/pages',
    base: './',
    logLevel: 'error',
    plugins: [solid()],
    build: { outDir: `${folder}/bench`, rolldownOptions: { input: 'bench/pages/baseline.html' } },
  });
  const [app, pages] = [sirv('dist'), sirv(folder)];
  const server = createServer((request, response) =>
    (request.url?.startsWith('/bench/') ? pages : app)(request, response),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
