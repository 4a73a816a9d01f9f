import { openCampaign } from '../../campaign/file.ts';
import { oneLine } from '../../campaign/report/document.ts';
import { sidesKept } from '../../campaign/state.ts';
import { formatJournal } from '../../kernel/file.ts';
import { listText, plural } from '../../kernel/text.ts';
import type { StartInput } from '../../library/inputs.ts';
import { happenOnce, startJournal } from '../../library/play/start.ts';
import { turnsBetween, turnText } from '../../ocs/calendar.ts';
import { mapsText } from '../../ocs/maps.ts';
import { createFile } from '../files.ts';
import { listFlag, mapsFlag, seatFlag, seedFlag, turnFlag } from '../flags.ts';
import { withGame } from '../game-flags.ts';
import { afterSaving, answer, type DefineCommand } from '../io.ts';
import {
  addFactsFlags,
  inputOf,
  optionFlag,
  scenarioFlag,
  sideFlag,
  type Flags,
} from '../situation-flags.ts';

export const define: DefineCommand = withGame((command, io, { game }) => {
  const once = happenOnce(game);
  command
    .description('start a campaign file; it never overwrites')
    .argument('<file>', 'the file to create')
    .addOption(scenarioFlag())
    .addOption(
      listFlag(
        '--sides <sides>',
        'whose steps it keeps',
        game.sides.map(({ id }) => id),
      ),
    )
    .addOption(turnFlag(game, '--date', "the first turn (default: the scenario's or the game's)"))
    .addOption(turnFlag(game, '--to', "the last turn (default: the scenario's or the game's)"))
    .addOption(mapsFlag(game))
    .addOption(seedFlag())
    .addOption(seatFlag())
    .option('--name <text>', "the campaign's name")
    .option('--arrivals-on-map', "the first turn's arrivals are part of the set-up")
    .addOption(
      listFlag('--done-before <rules>', 'one-time rules that have happened', once).hideHelp(
        once.length === 0,
      ),
    )
    .addOption(optionFlag(game))
    .addOption(sideFlag(game));
  addFactsFlags(command, game).action((file: string, flags: Flags<StartInput>) => {
    const journal = startJournal(game, inputOf<StartInput>(game, flags));
    const { current } = openCampaign(game, journal).state;
    createFile(file, formatJournal(journal));
    const { name } = journal;
    const { turn: next, settings } = current;
    const { last, maps, sides, scenario = null } = settings;
    const where = game.mapSets.length > 1 ? mapsText(game, maps) : game.name;
    const turns = plural(turnsBetween(game, next, last).length, 'turn');
    const kept = listText(sidesKept(current).map((side) => side.name));
    answer(
      afterSaving(io, `The campaign was saved in ${file}.`),
      flags,
      { file, name, next, last, maps, game: game.id, scenario, sides },
      () => [
        `Started "${oneLine(name)}" in ${file}`,
        `  ${oneLine(`${where}; ${turns}, ${turnText(next)} to ${turnText(last)}. It keeps the ${kept} steps.`)}`,
        '  Play the first with "adjutant turn". The file holds the seed, so whoever has it can foresee the dice.',
      ],
    );
  });
});
