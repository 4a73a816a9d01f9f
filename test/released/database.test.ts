import { connect, freshName } from '../storage/support.ts';
import { expect, test } from 'vitest';
import { readCampaign, verifyFile } from '../../src/index.ts';
import { formatJournal } from '../../src/kernel/file.ts';
import { readJournal } from '../../src/storage/journals.ts';
import { storeFixture } from '../fixtures/format-1/database.ts';
import { fixtureText, play, record } from './answers.ts';

const dump = JSON.parse(fixtureText('database-chromium'));

test.each(record('database'))(
  '$name, stored by release 1 in Chromium, opens, verifies and plays on with the same dice',
  async ({ id, verified, turns }) => {
    const name = freshName();
    await storeFixture({ ...dump, name });
    const text = formatJournal(await readJournal(connect(name), id));
    expect(verifyFile(text)).toMatchObject(verified);
    expect(play(readCampaign(text), [{ count: turns.length }]).turns).toEqual(turns);
  },
);
