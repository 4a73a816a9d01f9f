import { chartsOf } from '../../data/charts.ts';
import { plannedBarrage, type BarrageOrder } from '../../library/charts.ts';
import { roller } from '../../library/read-input.ts';
import { addBarrageFlags } from '../chart-flags.ts';
import { seedFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { verdictLines } from '../sheet-lines.ts';

export const define: DefineCommand = lookUp((command, io, { game }) => {
  addBarrageFlags(command)
    .description('a barrage: its column, cost and result')
    .addOption(seedFlag())
    .action((flags: BarrageOrder & JsonFlag & { seed?: string }) => {
      const { sheet, resolve } = plannedBarrage(chartsOf(game).barrageTable, flags);
      const roll = roller(flags.seed);
      const { data, verdict, throws } = resolve((name, count, typed) => typed ?? roll([name], { count }));
      answer(io, flags, data, () => verdictLines(sheet, verdict, throws));
    });
});
