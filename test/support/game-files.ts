import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { memo } from '../../src/kernel/memo.ts';

const read = memo((id: string) =>
  Object.fromEntries(
    readdirSync(`tables/${id}`, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => [
        path.replaceAll('\\', '/').slice(0, -5),
        parse(readFileSync(`tables/${id}/${path}`, 'utf8')),
      ]),
  ),
);

/** A shipped game's tables, as a player might have changed them. */
export function editedFiles(id, change) {
  const files = structuredClone(read(id));
  change(files);
  return files;
}
