import { expect, test } from 'vitest';
import { newLink, readLink } from '../../src/sharing/link.ts';
import { checkReachable, invitation } from '../../src/ui/company/addresses.ts';

// Only read as text: nothing here connects.
const [LOCAL, HOME, PUBLIC, HOST] = [
  'http://localhost:1941/',
  'http://192.168.1.7:1941/',
  'https://dice.example/',
  'https://app.example/adjutant/',
];

test.each([
  ['on localhost, the home network', LOCAL, LOCAL, [HOME], HOME, HOME],
  ['on localhost with no home network, itself', LOCAL, LOCAL, [], LOCAL, LOCAL],
  ['on localhost with a public server, that server', LOCAL, PUBLIC, [], PUBLIC, PUBLIC],
  ['hosted elsewhere, both addresses', HOST, PUBLIC, [], HOST, PUBLIC],
  ['hosted elsewhere with a server on localhost, the home network', HOST, LOCAL, [HOME], HOME, HOME],
])('the invitation from an app names, %s', (_, page, at, lan, app, server) => {
  const link = newLink(at, page);
  expect(readLink(invitation(link, lan))).toEqual({ ...readLink(link), app, server });
});

test('a page from https is told that it cannot reach plain http, but for its own computer', () => {
  expect(() => checkReachable(HOME, HOST)).toThrow(/https cannot reach.*Open the app at http:\/\/192/);
  for (const [server, page] of [
    [LOCAL, HOST],
    [PUBLIC, HOST],
    [HOME, LOCAL],
  ]) {
    expect(() => checkReachable(server, page)).not.toThrow();
  }
});
