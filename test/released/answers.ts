// Answers in the form that the records have. Fields are picked by name, so a new one changes nothing.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arrivals, campaignLog, playTurns, startCampaign, writeCampaign } from '../../src/index.ts';
import { json } from '../cli/run.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const linesOf = (text) => text.trimEnd().split('\n');

export const fixtureText = (name) => read(`../fixtures/format-1/${name}.json`);
export const record = (name) => JSON.parse(read(`records/${name}.json`));
export const cases = (name) => linesOf(read(`records/${name}.jsonl`)).map((line) => JSON.parse(line));

const list = (items, word) => items.map(word).join(' ') || '-';
const figures = (byName) => list(Object.keys(byName).sort(), (name) => `${name}=${byName[name]}`);
const entryWord = ({ id, effect, sets }) => `${id}:${effect}:${sets.join('+')}`;

function replsWords({ roll, modifiedRoll, points, allocation }) {
  const given = Object.fromEntries(Object.entries(points).filter(([, count]) => count !== 0));
  const where = list(allocation, ({ kind, die, to, kept }) => `${kind}:${die}:${to}${kept ? '' : ':lost'}`);
  return `${roll}>${modifiedRoll} ${figures(given)} ${where}`;
}

function turnLine({ date, schwerpunkt, weather, oneTime, supply, repls, caps, applied, pending }) {
  return [
    `${date} ${schwerpunkt}`,
    list(Object.entries(weather), ([zone, w]) => `${zone} ${w.roll}:${w.ground} ${w.flightRoll}:${w.flight}`),
    list(oneTime, ({ rule, zone }) => `${rule}:${zone}`),
    `${supply.roll}@${supply.status}=${supply.sp}`,
    repls ? replsWords(repls) : '-',
    `${figures(caps.rail)} sea=${caps.shipping}`,
    list(applied, entryWord),
    list(pending, ({ id }) => id),
  ].join('|');
}

/** Calls `playTurns` with each of `legs` in turn. */
export function play(campaign, legs) {
  const turns = legs.flatMap((leg) => {
    const played = playTurns(campaign, leg);
    campaign = played.campaign;
    return played.turns.map(turnLine);
  });
  return { campaign, turns };
}

/** Runs `use` with the path of a file that holds `text`. */
export async function withFile(text, use) {
  const folder = mkdtempSync(join(tmpdir(), 'adjutant-'));
  try {
    const file = join(folder, 'campaign.json');
    writeFileSync(file, text);
    return await use(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ROLLED = ['weather', 'supply', 'repls', 'one-time', 'initiative', 'chart'];

const allocated = (details) =>
  list([...details.join().matchAll(/\((\d)\) (?:lost )?to (\w+)/g)], ([, die, set]) => `${die}:${set}`);

/** Every result of either side that `log --json` lists, with its dice and without the remarks that follow it. */
export async function results(campaign) {
  const { turns } = await withFile(writeCampaign(campaign), (file) => json(['log', file]));
  return turns.flatMap(({ date, events }) =>
    events
      .filter(({ type }) => ROLLED.includes(type))
      .map(({ topic, text, dice, details, undone }) =>
        [date, topic, text.split(/ \(|\. /)[0], dice, allocated(details), undone ? 'undone' : ''].join('|'),
      ),
  );
}

export const schedule = (input) =>
  arrivals(input).turns.flatMap(({ date, entries }) =>
    entries.map(
      (entry) => `${date} ${entryWord(entry)} ${entry.counters.map(({ name }) => name).join('; ')}`,
    ),
  );

function csvRows(text) {
  const [head, ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) => cell));
  return rows.map((row) => Object.fromEntries(head.map((name, i) => [name, row[i]])));
}

export function report({ start, legs }) {
  const { campaign } = play(startCampaign(start), legs);
  const [text, md] = ['text', 'md'].map((format) => linesOf(campaignLog(campaign, format)));
  return { text, md, csv: csvRows(campaignLog(campaign, 'csv')) };
}
