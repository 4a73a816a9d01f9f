// What MDN's compatibility tables say of the oldest browsers that the app supports.
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST } from './oldest-browsers.ts';

const tables = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

const versionOf = (text: string | false | undefined): number =>
  Number(text ? text.replace('≤', '') : Number.NaN);

/** A prefixed form counts, as the build adds the prefixes. */
function covers(support: SimpleSupportStatement, version: number): boolean {
  const removed = versionOf(support.version_removed) <= version;
  return !support.flags && versionOf(support.version_added) <= version && !removed;
}

/** The oldest browsers that lack a feature, such as `api.StorageManager.estimate`. None if it is not listed. */
export function lacking(feature: string): string[] {
  const entry = feature
    .split('.')
    .reduce<Identifier | undefined>((parent, name) => parent?.[name], tables as unknown as Identifier);
  const support = entry?.__compat?.support;
  if (!support) return [];
  return (Object.keys(OLDEST) as (keyof typeof OLDEST)[])
    .filter((browser) => ![support[browser] ?? []].flat().some((one) => covers(one, OLDEST[browser])))
    .map((browser) => `${browser} ${OLDEST[browser]}`);
}
