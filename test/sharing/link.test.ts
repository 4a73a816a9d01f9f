import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { newLink, readLink, readOnlyLink, serverAddress } from '../../src/sharing/link.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const SERVER = 'https://play.example.org/';

test('a link keeps its secret in the fragment, and each token leads only to the lesser', () => {
  const text = newLink(SERVER);
  expect(text.split('#')[0]).toBe(SERVER);
  const [writer, reader] = [readLink(text), readLink(readOnlyLink(text))];
  expect(writer).toMatchObject({ server: SERVER, readOnly: false, room: sha256(sha256(writer.token)) });
  expect(reader).toEqual({ ...writer, readOnly: true, token: sha256(writer.token) });
  expect(readOnlyLink(readOnlyLink(text))).toBe(readOnlyLink(text));
  expect(readLink(newLink(SERVER)).room).not.toBe(writer.room);
});

test('a link to an app hosted elsewhere names its server, and is found amid a message', () => {
  const text = newLink('play.example.org:8443/ocs', 'https://example.com/adjutant/index.html#/log');
  const places = { app: 'https://example.com/adjutant/', server: 'https://play.example.org:8443/ocs/' };
  expect(readLink(`Join us: <${text}>. See you`)).toMatchObject(places);
  expect(readLink(readOnlyLink(text))).toMatchObject(places);
});

test('a cut or miscopied link is refused', () => {
  const text = newLink(SERVER);
  const miscopied = text.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  for (const bad of ['', SERVER, text.slice(0, -1), miscopied])
    expect(() => readLink(bad)).toThrow(/not a whole link/);
});

test('an address is read as people type it', () => {
  expect([' localhost:1941 ', '127.0.0.1:1941/', 'Play.Example.org'].map(serverAddress)).toEqual([
    'http://localhost:1941/',
    'http://127.0.0.1:1941/',
    SERVER,
  ]);
  for (const bad of ['', 'ftp://example.org', 'two words'])
    expect(() => serverAddress(bad)).toThrow(/not a server's/);
});
