import { sectionText } from '../../campaign/report/document.ts';
import { turnSection } from '../../campaign/report/turn.ts';
import { InputError } from '../../kernel/errors.ts';
import { plural } from '../../kernel/text.ts';
import type { PlayInput } from '../../library/inputs.ts';
import { playing } from '../../library/play/turns.ts';
import { playedTurn } from '../../library/play/played-turn.ts';
import { turnText } from '../../ocs/calendar.ts';
import { playFile } from '../change-campaign.ts';
import { chosenFlightFlag, diceFlag, seatFlag, seedFlag, wholeNumberFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand } from '../io.ts';
import { addFactsFlags, forFlag, inputOf, type Flags } from '../situation-flags.ts';

const MAX_COUNT = 1_000_000;

export const define: DefineCommand = (command, io) => {
  command
    .description("play the next turn's admin phase, or finish a half-played one, and save it")
    .argument('<file>', 'a campaign file')
    .addOption(wholeNumberFlag('--count', 'play this many turns, or up to the end', 1, MAX_COUNT))
    .addOption(diceFlag('--roll', 'your supply roll: the unmodified total, or each face'))
    .addOption(diceFlag('--weather-roll', 'your roll for the ground in each zone, North first'))
    .addOption(diceFlag('--flight-roll', 'your roll for flight in each zone, North first'))
    .addOption(chosenFlightFlag())
    .addOption(diceFlag('--repl-roll', 'your unmodified repl roll'))
    .addOption(diceFlag('--allocation', 'your die for each repl point, such as 3,4,6'))
    .option('--side <side>', 'whose facts and dice these are (default: the first that is kept)')
    .addOption(forFlag())
    .addOption(seatFlag())
    .addOption(seedFlag().hideHelp());
  addFactsFlags(command).action(async (file: string, flags: Flags<PlayInput> & { seed?: string }) => {
    const { result } = await playFile(file, flags, ({ game, replay }) => {
      if (flags.seed !== undefined && flags.seed !== replay.seed) {
        throw new InputError(
          'bad-input',
          '--seed: The campaign rolls from its own seed, which is another. Leave it out.',
        );
      }
      return playing(replay, inputOf<PlayInput>(game, flags, ['seed']));
    });
    const { state, records, notices } = result;
    const next = state.current.closed ? null : state.current.turn;
    const data = (): object => ({ turns: records.map((record) => playedTurn(state, record)), next, notices });
    const saved = `${file} was saved with ${plural(records.length, 'more turn')} played: "adjutant log" shows the results.`;
    answer(afterSaving(io, saved), flags, data, () => [
      ...records.map((record) => `${sectionText(turnSection(state, record, true))}\n`),
      ...notices,
      next === null ? 'Saved. The campaign is over.' : `Saved. The next turn is ${turnText(next)}.`,
    ]);
  });
};
