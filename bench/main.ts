// Runs the benchmark through Vite, which alone can load the tables.
import { runnerImport } from 'vite';
import { yamlSources } from '../scripts/tables-plugin.ts';

await runnerImport('./bench/run.ts', { plugins: [yamlSources()], logLevel: 'error' });
