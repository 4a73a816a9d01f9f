import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { compileHint } from './scripts/compile-hint-plugin.ts';
import { moreNotices, NOTICES } from './scripts/notices-plugin.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { shippedGames } from './scripts/games-plugin.ts';
import { startChunks } from './scripts/start-chunks.ts';
import { compiledTables, yamlSources } from './scripts/tables-plugin.ts';
import { PREVIOUS_VERSION } from './src/ui/shell/previous-version.ts';

const offline = VitePWA({
  // src/ui/shell/offline.ts registers the worker, and a new one waits for the player's word.
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Adjutant',
    short_name: 'Adjutant',
    description: 'An unofficial play aid for Case Blue and other games of the Operational Combat Series',
    display: 'standalone',
    theme_color: '#f1ecdf',
    background_color: '#f1ecdf',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    globPatterns: ['**/*.{js,css,html,svg,png,txt}'],
    // Routes are in the hash, so there is one page, whatever its query. Other pages on the host are not ours.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/[^/]+\.(js|css)$/,
        handler: 'CacheFirst',
        options: {
          cacheName: PREVIOUS_VERSION,
          matchOptions: { ignoreVary: true },
          // The worker only reads this cache.
          plugins: [{ cacheWillUpdate: () => Promise.resolve(null) }],
        },
      },
    ],
  },
});

export default defineConfig({
  base: './',
  // Dexie's default build is for ES5, and larger.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  plugins: [
    shippedGames(),
    compiledTables(),
    yamlSources(),
    solid(),
    startChunks(import.meta.dirname),
    compileHint(),
    moreNotices('app'),
    offline,
  ],
  build: {
    target: BUILD_TARGET,
    // The minifier is also what rewrites nesting and light-dark() for the target.
    cssMinify: 'lightningcss',
    license: { fileName: NOTICES },
    // For src/ui/company/fetch-ahead.ts.
    manifest: 'files.json',
  },
  test: {
    environment: 'node',
    // Solid's plugin has tests take each package's variant for browsers, and that of ws is empty.
    alias: { ws: `${import.meta.dirname}/node_modules/ws/wrapper.mjs` },
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
