// Stock Firefox and WebKit, which Playwright cannot drive, behind one small interface.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  chooseFile(xpath: string, path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const pathOf = (program: string) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout?.trim();

const firefoxPath = pathOf('firefox-esr') || pathOf('firefox');

async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  const find = (xpath: string) => page.waitForSelector(`xpath/${xpath}`);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    chooseFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Speaks WebDriver to WebKitGTK's driver, which opens its MiniBrowser on a virtual screen. */
async function webkit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);
  const send = async (path: string, body?: object, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session: string;
  try {
    await expect(() => send('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
    session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const find = async (value: string) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using: 'xpath', value }))[0]}`;
  const type = async (xpath: string, text: string) => send(`${await find(xpath)}/value`, { text });
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    read: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (xpath) => send(`${await find(xpath)}/click`, {}),
    type,
    chooseFile: type,
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}

export const BROWSERS = [
  { name: 'Firefox', start: firefox, needs: 'firefox-esr', installed: !!firefoxPath },
  {
    name: 'WebKit',
    start: webkit,
    needs: 'webkit2gtk-driver, xvfb and xauth',
    installed: ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(pathOf),
  },
];
