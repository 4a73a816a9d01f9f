import { foldName } from './names.ts';

/** Whether each word of `query` begins a word of `text`, whatever their case, accents or punctuation. */
export function hasWords(text: string, query: string): boolean {
  const own = [...text.split(/\s+/), ...text.split(/[\s/(-]+/)].map(foldName);
  return query
    .split(/\s+/)
    .map(foldName)
    .every((wanted) => own.some((word) => word.startsWith(wanted)));
}
