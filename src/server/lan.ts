import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** The private ranges, the likeliest for a home network first. */
const HOME = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This computer's addresses on private networks, as URLs. */
export function lanUrls(port: number): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return HOME.flatMap((range) =>
    addresses.filter(({ address }) => range.test(address)).map(({ address }) => `http://${address}:${port}/`),
  );
}

export function lanLines([first, ...others]: readonly string[]): string[] {
  if (first === undefined) return ['This computer is on no home network, so phones cannot reach it yet.'];
  return [
    `Phones on the same network: ${first}${others.length > 0 ? ` (or ${others.join(', ')})` : ''}`,
    renderUnicodeCompact(first, { border: 2 }),
  ];
}
