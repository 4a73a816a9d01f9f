import { useNavigate, useParams } from '@solidjs/router';
import { createEffect, createMemo, on, Show, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import * as v from 'valibot';
import {
  airBaseTable,
  attritionTable,
  barrageTable,
  flakTable,
  simpleCharts,
} from '../../../data/charts.table.ts';
import { combatTable, unitRules } from '../../../data/combat.table.ts';
import { attritionChart } from '../../../ocs/charts/attrition-words.ts';
import { barrageChart } from '../../../ocs/charts/barrage-words.ts';
import { flakChart } from '../../../ocs/charts/flak-words.ts';
import { SOURCE_NOTE } from '../../../ocs/charts/sheet.ts';
import { simpleChart } from '../../../ocs/charts/simple-words.ts';
import { useReference } from '../../game/GameContext.tsx';
import { optionsOf } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Notice, useTitle } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { ChartView } from './ChartView.tsx';
import { DiceView } from './DiceView.tsx';
import { QuickCombat } from './QuickCombat.tsx';
import { RefitView } from './RefitView.tsx';
import { StackCombat } from './StackCombat.tsx';
import './combat.css';

function GroundCombat(): JSX.Element {
  const query = useQuery();
  const { terrain } = useReference();
  return (
    <Show when={terrain && query.get('way') === 'stacks'} fallback={<QuickCombat />}>
      <StackCombat />
    </Show>
  );
}

const CHARTS = [
  barrageChart(barrageTable, combatTable.maxHedgehog),
  attritionChart(attritionTable),
  flakChart(flakTable, airBaseTable),
  ...simpleCharts.map((chart) => simpleChart(chart, unitRules.supply.tokensPerSp)),
];

/** The first has the screen's own address. */
const VIEWS: readonly { id: string; name: string; view: Component }[] = [
  { id: '', name: 'Combat', view: GroundCombat },
  ...CHARTS.map((chart) => ({ id: chart.id, name: chart.name, view: () => <ChartView chart={chart} /> })),
  { id: 'refit', name: 'Refit', view: RefitView },
  { id: 'dice', name: 'Dice', view: DiceView },
];

/** The inputs that each view was left with, so that a barrage does not cost the player a half-entered combat. */
const [leftWith, setLeftWith] = createDraft('combat.views', v.record(v.string(), v.string()), {});

export default function Combat(): JSX.Element {
  const params = useParams();
  const navigate = useNavigate();
  const id = (): string => params.chart ?? '';
  const shown = createMemo(() => VIEWS.find((view) => view.id === id()));
  const title = (): string => shown()?.name ?? 'No such chart';
  useTitle(title);
  let frame: HTMLDivElement | undefined;
  createEffect(
    on(id, () =>
      requestAnimationFrame(() =>
        frame?.querySelector('.tabs [aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' }),
      ),
    ),
  );
  const open = (next: string): void => {
    setLeftWith({ ...leftWith(), [id()]: /\?.*/.exec(location.hash)?.[0] ?? '' });
    navigate(`/combat${next && `/${next}`}${leftWith()[next] ?? ''}`);
  };
  return (
    <div class="page combat-page" ref={(element) => (frame = element)}>
      <h1 class="sr-only">{title()}</h1>
      <Tabs label="Charts" options={optionsOf(VIEWS)} value={id()} onChange={open} />
      <Show
        when={shown()}
        keyed
        fallback={<Notice tone="error">There is no such chart. Pick one above.</Notice>}
      >
        {({ view }) => <Dynamic component={view} />}
      </Show>
      <small>{SOURCE_NOTE}</small>
    </div>
  );
}
