import { describe, expect, it } from 'vitest';
import { CLI } from './campaign-support.ts';
import { adjutant, refusal } from './run.ts';
import { expectApp, serving } from './serve-support.ts';

describe('serve', () => {
  it('serves the app and nothing beside it', async () => {
    const url = await serving(CLI);
    await expectApp(url);
    expect((await fetch(`${url}package.json`)).status).toBe(404);
  });

  it('says that a port is taken, and why another is not the same', async () => {
    const { port } = new URL(await serving(CLI));
    expect(await refusal(`serve --port ${port}`)).toMatch(new RegExp(`Port ${port} is taken.*by address`));
  });

  it('has a fixed default port, and refuses one that cannot exist', async () => {
    expect((await adjutant('serve --help')).out).toContain('default: 1941');
    expect(await refusal('serve --port 70000')).toMatch(/0 to 65535/);
  });
});
