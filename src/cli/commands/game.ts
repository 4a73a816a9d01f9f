import { fetchGameText } from '../../data/on-demand.ts';
import { gameSummary } from '../../library/game-summary.ts';
import { formatGameFile, withEditingHelp } from '../../ocs/game-file.ts';
import { createFile } from '../files.ts';
import { gameNamed } from '../game-flags.ts';
import { gameLines } from '../game-lines.ts';
import { afterSaving, answer, type DefineCommand } from '../io.ts';
import { readOwnGame } from '../own-game.ts';
import { defineReadArrivals } from '../read-arrivals.ts';

export const define: DefineCommand = (command, io) => {
  command.description(
    'export a game as a file that you can edit, check such a file, or read an order of arrival',
  );
  command
    .command('export')
    .description('write a whole game as one YAML file; it never overwrites')
    .argument('<game>', 'as for --game')
    .argument('<file>', 'the file to create')
    .action(async (wanted: string, file: string) => {
      const { id, name, files } = await gameNamed(wanted);
      createFile(file, files ? formatGameFile(files) : withEditingHelp(await fetchGameText(id)));
      answer(afterSaving(io, `The game was saved in ${file}.`), command.opts(), { file, id, name }, () => [
        `Wrote ${name} to ${file}`,
        '  Edit it as text, check it with "adjutant game check", and play it by giving its path to --game.',
      ]);
    });
  command
    .command('check')
    .description('name the faults of a game file, each with its table, row and cause')
    .argument('<file>', 'a game file')
    .action((file: string) => {
      const game = readOwnGame(file);
      answer(io, command.opts(), { ok: true, ...gameSummary(game) }, () => [
        `${file} has no faults.`,
        ...gameLines(game),
      ]);
    });
  defineReadArrivals(command.command('read-arrivals'), io);
};
