// Runs the command in its arguments with CHROMIUM_PATH set to a Chromium that starts, installing one if need be.
import { spawnSync } from 'node:child_process';
import { workingChromium } from './chromium.ts';

const DOWNLOAD = 'npx playwright install chromium';

const SYSTEM_PACKAGES = [
  { tool: 'apt-get', install: 'apt-get update && apt-get install -y chromium' },
  { tool: 'dnf', install: 'dnf install -y chromium' },
  { tool: 'pacman', install: 'pacman -S --noconfirm chromium' },
  { tool: 'apk', install: 'apk add chromium' },
];

const succeeds = (line: string): boolean => spawnSync(line, { shell: true, stdio: 'ignore' }).status === 0;

async function install(line: string): Promise<string | undefined> {
  console.log(`No Chromium that starts was found. Trying: ${line}`);
  spawnSync(line, { shell: true, stdio: 'inherit', timeout: 600_000 });
  return workingChromium();
}

async function installAny(): Promise<string | undefined> {
  const downloaded = await install(DOWNLOAD);
  if (downloaded) return downloaded;
  const system = SYSTEM_PACKAGES.find(({ tool }) => succeeds(`command -v ${tool}`))?.install;
  const root = process.getuid?.() === 0;
  const line = system === undefined ? undefined : root ? system : `sudo sh -c '${system}'`;
  const installed =
    line !== undefined && (root || succeeds('sudo -n true')) ? await install(line) : undefined;
  if (!installed)
    console.error(`Install Chromium with this command, or set CHROMIUM_PATH:\n  ${line ?? DOWNLOAD}`);
  return installed;
}

const path = (await workingChromium()) ?? (await installAny());
const env = { ...process.env, CHROMIUM_PATH: path };
process.exitCode =
  path === undefined
    ? 1
    : (spawnSync(process.argv.slice(2).join(' '), { shell: true, stdio: 'inherit', env }).status ?? 1);
