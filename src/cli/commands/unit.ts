import { groupBy } from '../../kernel/lists.ts';
import { scheduleOf } from '../../library/arrivals.ts';
import { listedEntry } from '../../library/plain-entry.ts';
import { readSetting, readSide } from '../../library/scope.ts';
import { findUnit } from '../../ocs/arrivals/search.ts';
import { subjectText, UNTRACKED_TEXT, whereaboutsText } from '../../ocs/arrivals/unit-words.ts';
import { historyOf, withBothSides } from '../../ocs/arrivals/units.ts';
import { whereabouts, type Whereabouts } from '../../ocs/arrivals/whereabouts.ts';
import { countersText, unitName } from '../../ocs/arrivals/words.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
import { mapsText, type Maps } from '../../ocs/maps.ts';
import { mapsFlag, turnFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { entryLines } from '../order-output.ts';
import { sideFlag } from '../situation-flags.ts';

interface Flags extends JsonFlag {
  date?: Turn;
  maps?: Maps;
  side?: string;
}

function placeLines(game: Game, date: Turn, places: readonly Whereabouts[]): string[] {
  const lines = places.flatMap((place) => [
    `  ${whereaboutsText(game, place)}`,
    ...(places.length > 1 ? [`    ${countersText(place.units)}`] : []),
  ]);
  return [
    '',
    `On ${turnText(date)}, by the schedule`,
    ...(lines.length > 0 ? lines : [`  ${UNTRACKED_TEXT}`]),
  ];
}

export const define: DefineCommand = lookUp((command, io, scope) => {
  command
    .description('show the history of a unit or formation in the order of arrival')
    .argument('<name...>', 'such as "23 Pz", Scherer or Bf.109f')
    .addOption(mapsFlag(scope.game))
    .addOption(sideFlag(scope.game))
    .addOption(turnFlag(scope.game, '--date', 'also say where the schedule has it on this turn'))
    .action((words: string[], flags: Flags) => {
      const { date = scope.campaign?.current.turn } = flags;
      const setting = readSetting(scope, { ...flags, date: date ?? scope.game.turns[0] });
      const { game, maps } = setting;
      const schedule = scheduleOf(readSide(setting, flags.side));
      const subject = findUnit(schedule, words.join(' '));
      const orders = historyOf(game, schedule, subject, maps).map((order) => withBothSides(schedule, order));
      const places = date ? whereabouts(game, schedule, subject, date, maps) : [];
      const { name, key, kind, nation } = subject;
      const history = orders.map((order) => ({ date: order.turn, ...listedEntry(game, order) }));
      const where = places.map(({ status, sets, turn, units, caveat }) => ({
        status,
        sets,
        date: turn,
        units: units.map(unitName),
        caveat,
      }));
      answer(
        io,
        flags,
        { name, key, kind, nation, maps, history, ...(date && { whereabouts: where }) },
        () => [
          `${name}: ${subjectText(schedule, subject)}`,
          ...(date ? placeLines(game, date, places) : []),
          '',
          game.mapSets.length > 1 ? `History for ${mapsText(game, maps)}` : 'History',
          ...[...groupBy(history, (entry) => entry.date)].flatMap(([turn, own]) => [
            turnText(turn),
            ...own.flatMap(entryLines),
          ]),
        ],
      );
    });
});
