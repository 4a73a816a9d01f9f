import { ed25519 } from '@noble/curves/ed25519.js';
import { expect, it, vi } from 'vitest';
import { isSignedBy } from '../../src/kernel/witnessed.ts';
import { Disk } from '../../src/server/disk.ts';
import { loadSigner } from '../../src/server/signer.ts';
import { folder } from './support.ts';

vi.mock('@noble/curves/ed25519.js', async (real) => {
  const { ed25519: curve } = await real();
  return { ed25519: { ...curve, verify: vi.fn(curve.verify) } };
});

it("checks a roll's signature once, and does not take a changed roll for it", async () => {
  const { key, draw } = await loadSigner(new Disk(folder()), undefined);
  const roll = draw('a'.repeat(64), 1, 'b'.repeat(64));
  expect([isSignedBy(key, roll), isSignedBy(key, { ...roll })]).toEqual([true, true]);
  expect(ed25519.verify).toHaveBeenCalledOnce();
  expect(isSignedBy(key, { ...roll, seed: 'f'.repeat(64) })).toBe(false);
});
