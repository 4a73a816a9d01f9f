// Correcting a campaign's tables: some cells, a pasted table, or an errata set.
import * as v from 'valibot';
import { correctAll, type Draft } from '../../campaign/corrections/commands.ts';
import { previewErrata, readErrata, takenOf } from '../../campaign/corrections/errata.ts';
import { correctorOf } from '../../campaign/corrections/in-force.ts';
import type { CampaignReplay } from '../../campaign/file.ts';
import type { Campaign } from '../../campaign/state.ts';
import { InputError } from '../../kernel/errors.ts';
import type { Named } from '../../kernel/names.ts';
import type { Edit, TableChange } from '../../ocs/corrections/edit.ts';
import { fieldsOf, partOf, type GridPlace } from '../../ocs/corrections/written.ts';
import type { Game, GameFiles } from '../../ocs/game.ts';
import { pasteTable } from '../../ocs/paste/paste.ts';
import { zoneOwnTable } from '../../ocs/paste/weather.ts';
import type { CorrectInput } from '../inputs.ts';
import { readInput } from '../read-input.ts';
import type { CorrectResult } from '../results.ts';
import { readSide, zoneIfNamed } from '../scope.ts';
import type { Steps } from './job.ts';
import { columnNamed, rowNamed, tableNamed } from './table-named.ts';

const head = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const heads = v.pipe(
  v.union([head, v.array(head)]),
  v.transform((given) => [given].flat()),
);
const text = v.string();

const inputSchema = v.partial(
  v.object({
    table: text,
    side: text,
    for: text,
    zone: text,
    row: head,
    column: heads,
    value: heads,
    paste: text,
    errata: v.union([text, v.instance(Uint8Array)]),
    why: text,
    seat: text,
  }),
);

type Input = v.InferOutput<typeof inputSchema>;

interface Drafted {
  readonly drafts: readonly Draft[];
  readonly notices: readonly string[];
}

const badInput = (message: string): InputError => new InputError('bad-input', message);

/** A zone's own weather table, and the edit that first makes it a copy of the game's. */
function zoneTable(
  game: Game,
  files: GameFiles,
  { id: zone, name }: Named,
): { place: GridPlace; first: Edit[] } {
  const own = zoneOwnTable(game, zone);
  if (own) return { place: { table: own.id }, first: [] };
  const { source, confidence, dice, columns, rows } = partOf(files, { table: 'weather' });
  const title = `${name} weather`;
  const table = `weather-${zone}`;
  const content = { source, confidence, title, zone, dice, columns, rows: fieldsOf(rows) };
  return { place: { table }, first: [{ op: 'table', table, content }] };
}

function fromErrata(campaign: Campaign, errata: string | Uint8Array): Drafted {
  const previews = previewErrata(campaign, readErrata(errata, campaign.game));
  const notices = previews.flatMap(({ changed, fault }, i) => {
    if (fault !== undefined) return `Correction ${i + 1} does not fit the tables, and is left out. ${fault}`;
    return changed.length === 0 ? `The tables already have correction ${i + 1}.` : [];
  });
  return { drafts: takenOf(previews), notices };
}

function drafted(campaign: Campaign, input: Input): Drafted {
  const { table, row, column = [], value = [], paste, errata, why } = input;
  const byCell = row !== undefined || column.length + value.length > 0;
  if ([byCell, paste !== undefined, errata !== undefined].filter(Boolean).length !== 1)
    throw badInput('Give one of these: a row with its column and value, a table to paste, or an errata set.');
  if (errata !== undefined) {
    if ([table, input.side, input.for, input.zone, why].every((one) => one === undefined))
      return fromErrata(campaign, errata);
    throw badInput('An errata set names its own tables and reasons, so give nothing else with it.');
  }
  if (table === undefined) throw badInput('Give the table, such as weather, supply or repls.');
  const { game, current } = campaign;
  const files = correctorOf(game).filesOf(game);
  const side = readSide({ game, record: current }, input.side);
  const named = tableNamed(files, side, table, input.for);
  if (input.zone !== undefined && named.table !== 'weather') throw badInput('Only the weather goes by zone.');
  const zone = zoneIfNamed(game, input.zone);
  if (paste !== undefined) {
    const { edits, notes, leftOut } = pasteTable(
      files,
      game,
      { file: named.table, part: named.part, zone: zone?.id },
      paste,
    );
    const unread = leftOut.map(
      ({ line, text: words }) => `Line ${line} is no row, and was left out: ${words}`,
    );
    return { drafts: [{ edits, why }], notices: [...notes, ...unread] };
  }
  if (row === undefined || column.length === 0 || column.length !== value.length)
    throw badInput('Give the row, and a value for each column.');
  const { place, first } = zone === undefined ? { place: named, first: [] } : zoneTable(game, files, zone);
  const cells = column.map((one, i): Edit => ({
    op: 'cell',
    ...place,
    row: rowNamed(game, side, place, row),
    column: columnNamed(game, files, first.length > 0 ? named : place, one),
    value: value[i] ?? '',
  }));
  return { drafts: [{ edits: [...first, ...cells], why }], notices: [] };
}

interface Corrected {
  readonly changed: readonly TableChange[];
  readonly notices: readonly string[];
}

export function* correcting(before: CampaignReplay, input: CorrectInput): Steps<Corrected> {
  const { drafts, notices } = drafted(before.state, readInput(inputSchema.entries, input));
  const after = yield correctAll(before.state.current.turn, drafts);
  const changed = after.folded
    .filter(({ n }) => n > before.entries.length)
    .flatMap(({ event }) => (event.type === 'correction' ? event.changed : []));
  return { changed, notices };
}

export const plainCorrected = ({ changed, notices }: Corrected): Omit<CorrectResult, 'campaign'> => ({
  changed: changed.map(({ title, row = null, column = null, from, to }) => ({
    table: title,
    row,
    column,
    from,
    to,
  })),
  notices,
});
