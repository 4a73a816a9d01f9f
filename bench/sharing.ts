// Measures shared campaigns, against the built server on loopback: `npm run bench:sharing`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { campaignKind } from '../src/campaign/kind.ts';
import { writeNote } from '../src/campaign/turn.ts';
import { headOf } from '../src/kernel/journal.ts';
import { run } from '../src/kernel/replay.ts';
import { openFile } from '../src/library/open.ts';
import { newLink } from '../src/sharing/link.ts';
import { NodeSocket } from '../src/sharing/node-socket.ts';
import { Room } from '../src/sharing/room.ts';
import { SharedJournal } from '../src/sharing/shared-journal.ts';
import { campaignFile } from './journals.ts';
import { median, repeat } from './lab.ts';

/** Every device here has one address. */
const LIMITS = ['address-connections=2000', 'connects=2000', 'new-rooms=1000'];
/** About the size of a rolled step. */
const TAP_BYTES = 400;
const TURNS = 177;

const open = (link: string): Room => new Room(link, { socket: NodeSocket });

const taps = (count: number, from = 0): object[] =>
  Array.from({ length: count }, (_, index) => ({ number: from + index, text: 'x'.repeat(TAP_BYTES) }));

function row(what: string, value: number, limit: number, unit: string): void {
  const figure = value.toFixed(unit === '×' ? 1 : 0);
  console.log(`| ${what} | ${limit} ${unit} | ${figure} ${unit} | ${value <= limit ? 'yes' : 'no'} |`);
}

async function withServer(
  measure: (url: string, pid: number, folder: string) => Promise<void>,
): Promise<void> {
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
    await measure((JSON.parse(String(printed[0])) as { url: string }).url, server.pid ?? 0, data);
  } finally {
    server.kill();
    await exit;
    rmSync(data, { recursive: true });
  }
}

const adjutant = (...args: string[]): string =>
  execFileSync(process.execPath, ['lib/cli.cjs', ...args, '--json'], { encoding: 'utf8' });

/** Shares a whole game but for its last turn, with about this many events. */
function share(url: string, folder: string, events: number): { file: string; link: string } {
  const file = join(folder, `${events}.json`);
  writeFileSync(file, campaignFile('Bench', TURNS, events));
  return { file, ...(JSON.parse(adjutant('share', file, '--server', url)) as { link: string }) };
}

/** From the offer of a tap until it is in the other device's state. */
async function latency(url: string, _: number, folder: string): Promise<void> {
  const { file, link } = share(url, folder, 5000);
  const { name, game, replay } = openFile(readFileSync(file));
  const kind = campaignKind(game);
  let heard = (): void => undefined;
  const writer = new SharedJournal(link, { socket: NodeSocket });
  const reader = new SharedJournal(link, { socket: NodeSocket, onNews: () => heard() });
  await Promise.all([writer.room.settled(), reader.room.settled()]);
  let [written, read] = [replay, replay];
  const times = await repeat(31, async (i) => {
    written = run(kind, written, writeNote(written.state.current.turn, `Note ${i}`));
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    await new Promise<void>((resolve) => {
      heard = resolve;
      writer.offer(name, written);
    });
    read = reader.takeIn(kind, read).replay;
    if (headOf(read) !== headOf(written)) throw new Error('The tap did not arrive.');
    return performance.now() - start;
  });
  for (const { room } of [writer, reader]) room.close();
  row("A tap is in another device's campaign of 5,000 events", median(times), 150, 'ms');
}

/** All of `adjutant join`, from the start of its process to the file on the disk. */
async function joinTime(url: string, folder: string, events: number): Promise<number> {
  const { file, link } = share(url, folder, events);
  const times = await repeat(3, async (i) => {
    // By then the server has let the room go, and must read it from the disk.
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    adjutant('join', link, `${file}.${i}`);
    const time = performance.now() - start;
    if (!readFileSync(`${file}.${i}`).equals(readFileSync(file))) throw new Error('The joined file differs.');
    return time;
  });
  return median(times);
}

async function joining(url: string, _: number, folder: string): Promise<void> {
  const usual = await joinTime(url, folder, 5000);
  row('Joining 5,000 events', usual, 3000, 'ms');
  row('Joining 50,000 against 5,000', (await joinTime(url, folder, 50_000)) / usual, 12, '×');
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
