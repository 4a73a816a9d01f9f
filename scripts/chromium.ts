import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Where a Chromium may be, best first: the `CHROMIUM_PATH` setting, on PATH, then Playwright's own. */
function candidates(): string[] {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env['CHROMIUM_PATH'] ?? '', ...onPath, chromium.executablePath()].filter((path) =>
    existsSync(path),
  );
}

export function launchOptions(executablePath = candidates()[0]): LaunchOptions {
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}

/** The first Chromium that really starts. */
export async function workingChromium(): Promise<string | undefined> {
  for (const path of candidates()) {
    try {
      await (await chromium.launch(launchOptions(path))).close();
      return path;
    } catch {
      console.warn(`${path} does not start.`);
    }
  }
  return undefined;
}
