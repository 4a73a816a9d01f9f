// A shared campaign's link is kept in `FILE.link`, so that the campaign's own file is safe to mail.
import { existsSync, rmSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../kernel/errors.ts';
import type { Journal } from '../kernel/journal.ts';
import { createFile, readBytes, replaceFile } from './files.ts';

const OWNER_ONLY = 0o600;

/** `campaign` is the hash of its first entry, so that another campaign saved under the same name is never sent. */
const linkSchema = v.object({ link: v.string(), readOnly: v.boolean(), campaign: v.string() });

export type KeptLink = Omit<v.InferOutput<typeof linkSchema>, 'campaign'>;

type Entries = Pick<Journal, 'entries'>;

export const linkPath = (file: string): string => `${file}.link`;

export function linkOf(file: string, { entries }: Entries): KeptLink | undefined {
  const path = linkPath(file);
  if (!existsSync(path)) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), linkSchema), readBytes(path).toString());
  if (!read.success) {
    throw new InputError('bad-link', `${path} is damaged. Delete it, and join again by the link.`);
  }
  return read.output.campaign === entries[0]?.hash ? read.output : undefined;
}

/** The link of a file that is about to be played on, if it has one. */
export function linkToWrite(file: string, journal: Entries): string | undefined {
  const kept = linkOf(file, journal);
  if (!kept?.readOnly) return kept?.link;
  throw new InputError(
    'read-only',
    `${file} was joined by a read-only link. To play, ask for the players' link.`,
  );
}

/** Returns the way to take a first link back. */
export function keepLink(file: string, { entries }: Entries, kept: KeptLink): () => void {
  const [path, text] = [linkPath(file), `${JSON.stringify({ ...kept, campaign: entries[0]?.hash })}\n`];
  const isNew = !existsSync(path);
  if (isNew) createFile(path, text, OWNER_ONLY);
  else replaceFile(path, text);
  return () => {
    if (isNew) rmSync(path, { force: true });
  };
}
