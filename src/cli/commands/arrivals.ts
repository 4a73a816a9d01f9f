import { game } from '../../data/game.table.ts';
import { sides } from '../../data/sides.table.ts';
import { InputError } from '../../kernel/errors.ts';
import { arrivals } from '../../library/arrivals.ts';
import type { ListedEntry } from '../../library/listed-entry.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import { mapsText, type Maps } from '../../ocs/maps.ts';
import { sideNamed } from '../../ocs/rules.ts';
import { dateFlag, mapsFlag, turnFlag } from '../flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { entryLines } from '../order-output.ts';

interface Flags extends JsonFlag {
  date: Turn;
  to?: Turn;
  maps: Maps;
  side?: string;
}

/** What applies comes first. */
function turnLines(date: Turn, entries: readonly ListedEntry[]): string[] {
  const applying = entries.filter(({ effect }) => effect !== 'ignored');
  return [
    '',
    turnText(date),
    ...(applying.length > 0 ? applying.flatMap(entryLines) : ['  Nothing arrives or leaves.']),
    ...entries.filter(({ effect }) => effect === 'ignored').flatMap(entryLines),
  ];
}

export const define: DefineCommand = (command, io) => {
  command
    .description('list what arrives and leaves on a turn, or over a range of turns')
    .addOption(dateFlag())
    .addOption(turnFlag('--to', 'the last turn of a range'))
    .addOption(mapsFlag())
    .option('--side <side>', `only ${sides[0].id} has an order of arrival`)
    .action((flags: Flags) => {
      const { date, to, maps } = flags;
      const side = sideNamed({ sides }, flags.side ?? sides[0].id);
      if (side !== sides[0]) {
        throw new InputError('no-schedule', `We have no ${side.name} order of arrival: use your booklet.`);
      }
      const result = arrivals({ date, to, maps });
      answer(io, flags, result, () => [
        `Order of arrival for ${mapsText(game, maps)}`,
        ...result.turns.flatMap((turn) => turnLines(turn.date, turn.entries)),
      ]);
    });
};
