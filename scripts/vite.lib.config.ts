import { defineConfig, type BuildOptions } from 'vite';
import { moreNotices, NOTICES } from './notices-plugin.ts';
import { shippedGames } from './games-plugin.ts';
import { compiledTables } from './tables-plugin.ts';

const LIBRARY: BuildOptions = {
  license: { fileName: NOTICES },
  rolldownOptions: { input: { index: 'src/index.ts' } },
};

interface Graph {
  getModuleInfo(id: string): { readonly importers: readonly string[] } | null;
}

/** The commands that play a campaign are many too, and a look-up must not load what only they need. */
function sharedByLookUps(id: string, graph: Graph): string | null {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users].some((user) => /cli\/(main|commands\/supply)\.ts$/.test(user)) ? 'shared' : null;
}

/** Node starts CommonJS sooner than an ES module. It is built second, into the library's folder. */
const COMMAND: BuildOptions = {
  emptyOutDir: false,
  license: { fileName: `cli/${NOTICES}` },
  rolldownOptions: {
    input: { cli: 'src/cli/main.ts' },
    output: {
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'cli/[name]-[hash].cjs',
      // Each file costs a look-up time to open, so what most look-ups need is in one.
      codeSplitting: { groups: [{ name: sharedByLookUps, debugName: 'look-ups', minShareCount: 8 }] },
    },
  },
};

// Dependencies are bundled: the command starts faster, and installing it pulls in nothing else.
export default defineConfig(({ mode }) => ({
  plugins: [shippedGames(), compiledTables(), moreNotices('library')],
  publicDir: false,
  // The library also runs in a browser, so it takes no package's variant for Node.
  ssr: { noExternal: true, resolve: mode === 'cli' ? {} : { conditions: ['module'] } },
  resolve: { alias: { './fs/node': 'chardet/lib/fs/browser.js', papaparse: 'papaparse/papaparse.min.js' } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    reportCompressedSize: false,
    ...(mode === 'cli' ? COMMAND : LIBRARY),
  },
}));
