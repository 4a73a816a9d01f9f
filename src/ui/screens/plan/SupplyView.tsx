import { For, Index, Show, type JSX } from 'solid-js';
import { percent } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import {
  extraGrid,
  noForecastText,
  noOddsText,
  replsForecastGrid,
  replsTitle,
  supplyNotes,
} from '../../../ocs/forecast/step-words.ts';
import { chanceOfAtLeast, MAX_WANTED, type SupplyForecast } from '../../../ocs/forecast/supply.ts';
import { scheduledTotal } from '../../../ocs/forecast/timeline.ts';
import { bandText, decimal } from '../../../ocs/forecast/words.ts';
import { Stepper } from '../../parts/Field.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Staged } from './Staged.tsx';
import { RunningChart, TotalsChart } from './SupplyCharts.tsx';
import { createTargets } from './target.ts';

function Enough(props: { forecast: Forecast; supply: SupplyForecast }): JSX.Element {
  const query = useQuery();
  const [targets, setTargets] = createTargets();
  const whose = (): string => props.forecast.plan.whose?.id ?? props.forecast.plan.side.id;
  const want = (sp: number): void => {
    setTargets({ ...targets(), [whose()]: sp });
    query.set({ sp });
  };
  const wanted = (): number =>
    Math.ceil(query.number('sp', targets()[whose()] ?? Math.round(props.supply.mean), 0, MAX_WANTED));
  const scheduled = (): number => scheduledTotal(props.forecast.timeline.turns, 'sp');
  const chance = (sp: number): string => percent(chanceOfAtLeast(props.supply, sp));
  return (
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
      <TotalsChart supply={props.supply} wanted={wanted()} />
    </Section>
  );
}

export function SupplyView(props: { forecast: Forecast }): JSX.Element {
  return (
    <div class="columns">
      <Section title={`Rolled supply by ${turnText(props.forecast.plan.last)}`}>
        <Show
          when={props.forecast.supply}
          fallback={<p class="muted">{noForecastText(props.forecast, 'supply')}</p>}
        >
          {(supply) => (
            <>
              <div>
                <p>
                  <b class="big">{decimal(supply().mean)} SP</b> expected
                </p>
                <p>
                  <b>{bandText(supply())}</b> is the 10-90% band.
                </p>
                <For each={supplyNotes(props.forecast, supply())}>{(note) => <small>{note} </small>}</For>
              </div>
              <Staged>
                <RunningChart forecast={props.forecast} supply={supply()} />
              </Staged>
            </>
          )}
        </Show>
      </Section>
      <div class="stack">
        <Show when={props.forecast.supply}>
          {(supply) => (
            <Staged>
              <Enough forecast={props.forecast} supply={supply()} />
            </Staged>
          )}
        </Show>
        <Staged>
          <Section title={replsTitle(props.forecast)} class="plan-repls">
            <Show
              when={props.forecast.repls}
              fallback={<p class="muted">{noForecastText(props.forecast, 'repls')}</p>}
            >
              {(repls) => <GridTable grid={replsForecastGrid(props.forecast, repls())} />}
            </Show>
          </Section>
        </Staged>
        <Staged>
          <Show when={props.forecast.extras.length > 0}>
            <Section title="Other rolls" class="plan-answers">
              <Index each={props.forecast.extras}>
                {(extra) => (
                  <Show
                    when={extra().results.length > 0}
                    fallback={<p class="muted">{noOddsText(props.forecast, extra().step)}</p>}
                  >
                    <GridTable grid={extraGrid(props.forecast, extra())} />
                  </Show>
                )}
              </Index>
            </Section>
          </Show>
        </Staged>
      </div>
    </div>
  );
}
