import type { Command } from 'commander';
import { chartsOf } from '../../data/charts.ts';
import { plannedBarrage, plannedCombat, type BarrageOrder, type PlannedRoll } from '../../library/charts.ts';
import type { ChartInput, StepInput } from '../../library/inputs.ts';
import { rollingChart } from '../../library/play/roll-chart.ts';
import { rolling } from '../../library/play/roll-step.ts';
import type { Combat } from '../../ocs/combat/combat.ts';
import type { WholeGame } from '../../ocs/game.ts';
import { playFile } from '../change-campaign.ts';
import { addBarrageFlags, addCombatFlags } from '../chart-flags.ts';
import { answerExplained } from '../explained.ts';
import { chosenFlightFlag, diceFlag, seatFlag, wholeNumberFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type Io, type JsonFlag } from '../io.ts';
import { verdictLines } from '../sheet-lines.ts';
import { addFactsFlags, forFlag, inputOf, type Flags } from '../situation-flags.ts';

const MAX_DICE = 999;

const saved = (io: Io, file: string): Io =>
  afterSaving(io, `The roll was saved in ${file}: "adjutant log" shows it.`);

function defineStep(command: Command, io: Io): void {
  command
    .addOption(diceFlag('--roll', 'your unmodified total, or each face; for the weather, one for each zone'))
    .addOption(diceFlag('--flight-roll', 'your roll for flight in each zone'))
    .addOption(chosenFlightFlag())
    .addOption(diceFlag('--allocation', 'your die for each repl point, such as 3,4,6'))
    .option('--zone <zone>', 'only this zone')
    .addOption(forFlag())
    .addOption(wholeNumberFlag('--count', 'how many dice a one-time rule takes', 1, MAX_DICE))
    .addHelpText('after', '\nA chart takes the flags of its look-up: see "adjutant roll combat --help".');
  addFactsFlags(command).action(async (file: string, step: string, flags: Flags<StepInput>) => {
    const { result } = await playFile(file, flags, ({ game, replay }) =>
      rolling(replay, step, inputOf<StepInput>(game, flags)),
    );
    answerExplained(saved(io, file), flags, result);
  });
}

const addPlaceFlag = (command: Command): Command =>
  command.option('--place <text>', 'where, in your own words');

function chartAction<Order>(
  io: Io,
  chartOf: (game: WholeGame, order: Order) => PlannedRoll<object>,
): (file: string, step: string, flags: Order & ChartInput & JsonFlag) => Promise<void> {
  return async (file, _, flags) => {
    const { result } = await playFile(file, flags, function* ({ game, replay }) {
      const chart = chartOf(game, flags);
      return { sheet: chart.sheet, ...(yield* rollingChart(replay, chart, flags)) };
    });
    const { data, sheet, verdict, throws } = result;
    answer(saved(io, file), flags, data, () => verdictLines(sheet, verdict, throws));
  };
}

/** The chart that the line names, which decides its flags. A file or a flag's value may have the same name. */
const chartIn = (args: readonly string[]): string | undefined =>
  args
    .map((arg) => arg.trim().toLowerCase())
    .findLast(
      (arg, i, all) =>
        ['combat', 'barrage'].includes(arg) &&
        (i > 0 ? !['--place', '--seat'].includes(all[i - 1] ?? '') : all[1]?.startsWith('-')),
    );

export const define: DefineCommand = (command, io, args) => {
  command
    .description('roll one step of the open turn, or a combat or barrage, and save it')
    .argument('<file>', 'a campaign file')
    .argument('<step>', "weather, supply, repls, combat, barrage, first-player, or another step's id")
    .option('--side <side>', 'whose roll it is')
    .addOption(seatFlag());
  const chart = chartIn(args);
  if (chart === 'combat') {
    addPlaceFlag(addCombatFlags(command)).action(
      chartAction(io, (game, order: Combat) =>
        plannedCombat(chartsOf(game).combatTable, order, game.reference.terrain),
      ),
    );
  } else if (chart === 'barrage') {
    addPlaceFlag(addBarrageFlags(command)).action(
      chartAction(io, (game, order: BarrageOrder) => plannedBarrage(chartsOf(game).barrageTable, order)),
    );
  } else defineStep(command, io);
};
