import { For, Show, type JSX } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import { percent } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import { chanceOfAtLeast, MAX_WANTED } from '../../../ocs/forecast/supply.ts';
import { scheduledTotal } from '../../../ocs/forecast/timeline.ts';
import { bandText, decimal, replsForecastGrid, supplyNotes } from '../../../ocs/forecast/words.ts';
import { Stepper } from '../../parts/Field.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { RunningChart, TotalsChart } from './SupplyCharts.tsx';
import { createTargets } from './target.ts';

export function SupplyView(props: { forecast: Forecast }): JSX.Element {
  const query = useQuery();
  const [targets, setTargets] = createTargets();
  const want = (sp: number): void => {
    setTargets({ ...targets(), [props.forecast.plan.side.id]: sp });
    query.set({ sp });
  };
  const wanted = (): number =>
    Math.ceil(
      query.number(
        'sp',
        targets()[props.forecast.plan.side.id] ?? Math.round(props.forecast.supply.mean),
        0,
        MAX_WANTED,
      ),
    );
  const scheduled = (): number => scheduledTotal(props.forecast.timeline.turns, 'sp');
  const chance = (sp: number): string => percent(chanceOfAtLeast(props.forecast.supply, sp));
  return (
    <div class="columns">
      <Section title={`Rolled supply by ${turnText(props.forecast.plan.last)}`}>
        <div>
          <p>
            <b class="big">{decimal(props.forecast.supply.mean)} SP</b> expected
          </p>
          <p>
            <b>{bandText(props.forecast.supply)}</b> is the 10-90% band.
          </p>
          <For each={supplyNotes(props.forecast)}>{(note) => <small>{note} </small>}</For>
        </div>
        <RunningChart forecast={props.forecast} />
      </Section>
      <div class="stack">
        <Section title="Will it be enough?">
          <div class="fields">
            <Stepper label="SP needed" value={wanted()} min={0} max={MAX_WANTED} onChange={want} />
            <p role="status">
              <b class="big">{chance(wanted())}</b> to roll at least {wanted()} SP
              <Show when={scheduled() > 0}>
                ; <b>{chance(wanted() - scheduled())}</b> with the {scheduled()} scheduled
              </Show>
            </p>
          </div>
          <TotalsChart supply={props.forecast.supply} wanted={wanted()} />
        </Section>
        <Section title="Repls after allocation">
          <GridTable grid={replsForecastGrid(game, props.forecast)} />
        </Section>
      </div>
    </div>
  );
}
