import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture } from '../kernel/file-support.ts';
import { ROOT } from './campaign-support.ts';

const built = join(ROOT, 'lib', 'index.js');

it('imports nothing, so that it runs in a browser too', () => {
  expect(readFileSync(built, 'utf8').match(/^import .*|require\(["'].*/gm)).toBeNull();
});

it('reads Windows-1252, which Node itself misreads', async () => {
  const { readCampaign } = await import(built);
  const ascii = fixture('campaign').replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const bytes = Buffer.from(ascii.replace('Tuesday evenings', 'Tuesday\x92s \x96 game'), 'latin1');
  expect(readCampaign(bytes).name).toBe('Tuesday’s – game');
});
