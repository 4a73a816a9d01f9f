import { listOf } from './support.ts';
import { expect, test } from 'vitest';
import { chainTap } from '../../src/kernel/journal.ts';
import { closestRelative } from '../../src/kernel/relation.ts';

// Each letter is a step. All share one lineage, as the what-ifs of release 1 do.
const journal = (name: string, steps: string) => listOf([...steps], name);
const filed = (name: string, steps: string) => ({ journal: journal(name, steps), filed: true });
const unfiled = (name: string, steps: string) => ({ journal: journal(name, steps), filed: false });

test.each([
  [
    'a what-if went further with the same dice',
    'Main',
    [filed('Idea', 'abcde'), filed('Main', 'ab')],
    'Main newer',
  ],
  ['a what-if is the same by chance', 'Main', [filed('Idea', 'abcd'), filed('Main', 'ab')], 'Main newer'],
  ['both were played on', 'Main', [filed('Idea', 'abc'), filed('Main', 'abx')], 'Main diverged'],
  ['it was renamed elsewhere', 'New', [filed('Idea', 'abcx'), filed('Main', 'ab')], 'Main newer'],
  ['only one has been in a file', 'New', [unfiled('Idea', 'abc'), filed('Main', 'abx')], 'Main diverged'],
  [
    'an earlier file was added as a copy',
    'Main',
    [filed('Main', 'ax'), filed('Main (copy)', 'abc')],
    'Main (copy) newer',
  ],
  [
    'a stale one came back',
    'Main',
    [filed('Main (from the bin)', 'a'), filed('Main', 'abcde')],
    'Main older',
  ],
  ['only its what-if is here', 'Main', [filed('Main (what if)', 'abcde')], undefined],
  ['it is the what-if', 'Main (what if 2)', [filed('Main', 'ab')], undefined],
])('the relative of a file when %s', (_, name, stored, expected) => {
  for (const candidates of [stored, stored.toReversed()]) {
    const kin = closestRelative(journal(name, 'abcd'), candidates);
    expect(kin && `${kin.journal.name} ${kin.is}`).toBe(expected);
  }
});

test('fresh dice make another campaign, whatever its name', () => {
  const parent = filed('Main', 'ab');
  const { entries } = parent.journal;
  const reseed = { type: 'reseed', seed: 'fresh' };
  const branch = { ...parent.journal, entries: [...entries, ...chainTap(entries, [reseed])] };
  expect(closestRelative(branch, [parent])).toBeUndefined();
  expect(closestRelative(parent.journal, [{ journal: branch, filed: true }])).toBeUndefined();
  expect(closestRelative(branch, [parent, { journal: branch, filed: false }]).is).toBe('same');
});
