import { arrivalsIn } from '../../library/arrivals.ts';
import { readSetting, readSide } from '../../library/scope.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { mapsText, type Maps } from '../../ocs/maps.ts';
import { dateFlag, mapsFlag, turnFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { turnLines } from '../order-output.ts';
import { sideFlag } from '../situation-flags.ts';

interface Flags extends JsonFlag {
  date?: Turn;
  to?: Turn;
  maps?: Maps;
  side?: string;
}

export const define: DefineCommand = lookUp((command, io, scope) => {
  const { game } = scope;
  command
    .description('list what arrives and leaves on a turn, or over a range of turns')
    .addOption(dateFlag(scope))
    .addOption(turnFlag(game, '--to', 'the last turn of a range'))
    .addOption(mapsFlag(game))
    .addOption(sideFlag(game))
    .action((flags: Flags) => {
      const { date, to, side } = flags;
      const setting = readSetting(scope, flags);
      const result = arrivalsIn(scope, { date, to, side, maps: flags.maps });
      answer(io, flags, result, () => [
        game.mapSets.length > 1
          ? `Order of arrival for ${mapsText(game, setting.maps)}`
          : `${readSide(setting, side).name} order of arrival`,
        ...result.turns.flatMap((turn) => turnLines(turn.date, turn.entries)),
      ]);
    });
});
