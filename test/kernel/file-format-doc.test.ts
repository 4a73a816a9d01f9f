import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

it('the file format lists every type of event that a campaign can hold', () => {
  const schemas = read('src/kernel/journal.ts') + read('src/campaign/events.ts');
  const types = [...schemas.matchAll(/\btype: v\.literal\('([\w-]+)'\)/g)].map(([, type]) => type);
  const firstColumn = read('docs/file-format.md')
    .match(/^\|[^|]+/gm)
    .join();
  expect(types).toContain('close');
  expect(types.filter((type) => !firstColumn.includes(`\`${type}\``))).toEqual([]);
});
