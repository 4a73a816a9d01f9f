import type { Command } from 'commander';
import { plural } from '../kernel/text.ts';
import { gameSummary } from '../library/game-summary.ts';
import { formatGameFile } from '../ocs/game-file.ts';
import { createFile, readBytes } from './files.ts';
import { gameFlag, gameNamed } from './game-flags.ts';
import { afterSaving, answer, type Io } from './io.ts';
import { turnLines } from './order-output.ts';

interface Flags {
  game?: string;
  side?: string;
  out?: string;
}

export function defineReadArrivals(command: Command, io: Io): void {
  command
    .description(
      'read a text file with an order of arrival as printed, and name every line that it cannot read',
    )
    .argument('<file>', 'a text file')
    .addOption(gameFlag())
    .option('--side <side>', "whose it is (default: the game's first)")
    .option('--out <game>', 'write the game with it to this file; it never overwrites')
    .action(async (file: string, { game: wanted, side, out }: Flags) => {
      const named = await gameNamed(wanted);
      const { readArrivals } = await import('../library/read-arrivals.ts');
      const given = named.files ? { ...gameSummary(named), tables: named.files } : named.id;
      const { game, ...result } = readArrivals(readBytes(file), { game: given, side });
      if (out !== undefined) createFile(out, formatGameFile(game.tables));
      const turns = result.turns.filter(({ entries }) => entries.length > 0);
      const saved = out === undefined ? io : afterSaving(io, `The game was saved in ${out}.`);
      answer(saved, command.optsWithGlobals(), result, () => [
        `Read entries for ${plural(turns.length, 'turn')}`,
        ...turns.flatMap(({ date, entries }) => turnLines(date, entries)),
        '',
        result.unread.length > 0 ? 'Not read:' : 'Every line was read.',
        ...result.unread.flatMap(({ line, text, why }) => [`  Line ${line}: ${text}`, `    ${why}`]),
        ...(out === undefined ? [] : [`Wrote ${game.name} with it to ${out}`]),
      ]);
    });
}
