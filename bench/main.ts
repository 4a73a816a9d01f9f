// Runs a benchmark through Vite, which alone can load the tables.
import { runnerImport } from 'vite';
import { shippedGames } from '../scripts/games-plugin.ts';
import { yamlSources } from '../scripts/tables-plugin.ts';

await runnerImport(`./bench/${process.argv[2] === 'sharing' ? 'sharing' : 'run'}.ts`, {
  plugins: [shippedGames(), yamlSources()],
  logLevel: 'error',
});
