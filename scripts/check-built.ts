// Fails the build if dist/ holds anything that the oldest browsers cannot run.
import { readdirSync, readFileSync } from 'node:fs';
import { scriptFaults, styleFaults } from './built-faults.ts';

for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (!/\.(js|css)$/.test(name)) continue;
  const check = name.endsWith('.js') ? scriptFaults : styleFaults;
  for (const fault of check(readFileSync(`dist/${name}`, 'utf8'))) {
    console.error(`dist/${name}: ${fault}`);
    process.exitCode = 1;
  }
}
