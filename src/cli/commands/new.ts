import { oneLine } from '../../campaign/report/document.ts';
import { rules } from '../../data/rules.ts';
import { found } from '../../kernel/errors.ts';
import { plural } from '../../kernel/text.ts';
import { startCampaign, writeCampaign } from '../../library/campaign.ts';
import type { StartInput } from '../../library/inputs.ts';
import { turnsBetween, turnText } from '../../ocs/calendar.ts';
import { mapsText, type Maps } from '../../ocs/maps.ts';
import { createFile } from '../files.ts';
import { listFlag, mapsFlag, seedFlag, turnFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand } from '../io.ts';
import { addFactsFlags, firstSideFlag, inputOf, optionFlag, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = (command, io) => {
  const { game, sides } = rules;
  const oneTimes = game.weather.oneTime.map(({ id }) => id);
  command
    .description('start a campaign file; it never overwrites')
    .argument('<file>', 'the file to create')
    .addOption(turnFlag('--date', "the first turn (default: the game's first)"))
    .addOption(turnFlag('--to', "the last turn (default: the game's last)"))
    .addOption(mapsFlag())
    .addOption(seedFlag())
    .option('--name <text>', "the campaign's name")
    .option('--arrivals-on-map', "the first turn's arrivals are part of the set-up")
    .addOption(listFlag('--done-before <rules>', 'one-time rules that have happened', oneTimes))
    .addOption(optionFlag())
    .addOption(firstSideFlag());
  addFactsFlags(command, [sides[0]]).action((file: string, flags: Flags<StartInput> & { maps: Maps }) => {
    const campaign = startCampaign(inputOf<StartInput>(flags, ['side']));
    createFile(file, writeCampaign(campaign));
    const { name, last } = campaign;
    const next = found(campaign.next, 'first turn');
    const turns = plural(turnsBetween(game, next, last).length, 'turn');
    answer(
      afterSaving(io, `The campaign was saved in ${file}.`),
      flags,
      { file, name, next, last, maps: flags.maps },
      () => [
        `Started "${oneLine(name)}" in ${file}`,
        `  ${mapsText(game, flags.maps)}; ${turns}, ${turnText(next)} to ${turnText(last)}.`,
        '  Play the first with "adjutant turn". The file holds the seed, so whoever has it can foresee the dice.',
      ],
    );
  });
};
