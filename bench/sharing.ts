// Measures the transport of shared campaigns, against the built server on loopback: `npm run bench:sharing`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { newLink } from '../src/sharing/link.ts';
import { NodeSocket } from '../src/sharing/node-socket.ts';
import { Room, type RoomOptions } from '../src/sharing/room.ts';
import { median, repeat } from './lab.ts';

/** Every device here has one address. */
const LIMITS = ['address-connections=2000', 'connects=2000', 'new-rooms=1000'];
/** About the size of a rolled step. */
const TAP_BYTES = 400;

const open = (link: string, options: RoomOptions = {}): Room =>
  new Room(link, { ...options, socket: NodeSocket });

const taps = (count: number, from = 0): object[] =>
  Array.from({ length: count }, (_, index) => ({ number: from + index, text: 'x'.repeat(TAP_BYTES) }));

function row(what: string, value: number, limit: number, unit: string): void {
  const figure = value.toFixed(unit === '×' ? 1 : 0);
  console.log(`| ${what} | ${limit} ${unit} | ${figure} ${unit} | ${value <= limit ? 'yes' : 'no'} |`);
}

async function withServer(measure: (url: string, pid: number) => Promise<void>): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'adjutant-bench-'));
  const args = [
    'lib/cli.cjs',
    'serve',
    '--share',
    '--json',
    '--port',
    '0',
    '--data',
    data,
    '--limit',
    ...LIMITS,
  ];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(server, 'exit');
  try {
    const printed: unknown[] = await Promise.race([once(server.stdout, 'data'), exit]);
    await measure((JSON.parse(String(printed[0])) as { url: string }).url, server.pid ?? 0);
  } finally {
    server.kill();
    await exit;
    rmSync(data, { recursive: true });
  }
}

async function latency(url: string): Promise<void> {
  const link = newLink(url);
  let heard = (): void => undefined;
  const [writer, reader] = [open(link), open(link, { onTaps: () => heard() })];
  writer.offer(taps(5000));
  await writer.settled();
  await reader.settled();
  let number = 5000;
  const times = await repeat(31, async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    await new Promise<void>((resolve) => {
      heard = resolve;
      writer.offer(taps(1, number++));
    });
    return performance.now() - start;
  });
  for (const room of [writer, reader]) room.close();
  row('A tap reaches another device', median(times), 150, 'ms');
}

async function joinTime(url: string, count: number): Promise<number> {
  const link = newLink(url);
  const founder = open(link);
  founder.offer(taps(count));
  await founder.settled();
  founder.close();
  const times = await repeat(3, async () => {
    // By then the server has let the room go, and must read it from the disk.
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    let heard = 0;
    const room = open(link, { onTaps: ({ length }) => void (heard += length) });
    await room.settled();
    const time = performance.now() - start;
    room.close();
    if (heard !== count) throw new Error(`${heard} of ${count} taps arrived.`);
    return time;
  });
  return median(times);
}

async function joining(url: string): Promise<void> {
  const usual = await joinTime(url, 5000);
  row('Joining 5,000 taps', usual, 3000, 'ms');
  row('Joining 50,000 against 5,000', (await joinTime(url, 50_000)) / usual, 12, '×');
}

async function crowd(url: string, pid: number): Promise<void> {
  const rooms = await repeat(200, async () => {
    const link = newLink(url);
    const table = Array.from({ length: 5 }, () => open(link));
    for (const [seat, room] of table.entries()) {
      room.setPresence({ name: `Seat ${seat}` });
      room.offer(taps(20, seat * 20));
    }
    await Promise.all(table.map((room) => room.settled()));
    return table;
  });
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
  const connected = rooms.flat().filter(({ status }) => status.state === 'sent').length;
  for (const room of rooms.flat()) room.close();
  if (connected !== 1000) throw new Error(`Only ${connected} devices stayed connected.`);
  row('Memory of a server with 1,000 connections in 200 rooms of 100 taps', kilobytes / 1000, 500, 'MB');
}

console.log(`${cpus().length} cores (${cpus()[0]?.model ?? ''}), Node ${process.version}\n`);
console.log('| What | At most | Measured | Met |\n|---|---|---|---|');
for (const measure of [latency, joining, crowd]) await withServer(measure);
