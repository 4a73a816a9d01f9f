import { useNavigate, useParams } from '@solidjs/router';
import { createMemo, Show, untrack, type Component, type JSX } from 'solid-js';
import { formCharts } from '../../../ocs/charts/form-charts.ts';
import type { Charts } from '../../../ocs/charts/read-charts.ts';
import { useCharts } from '../../game/charts.ts';
import { useReference } from '../../game/GameContext.tsx';
import { optionsOf } from '../../parts/Choice.tsx';
import { Notice, useTitle } from '../../parts/Page.tsx';
import { queryOver } from '../../parts/query.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { takeAddress } from './address.ts';
import { AirStrike } from './AirStrike.tsx';
import { AttritionDesk } from './AttritionDesk.tsx';
import { BarrageDesk } from './BarrageDesk.tsx';
import { ChartView } from './ChartView.tsx';
import { CountersDesk } from './CountersDesk.tsx';
import { DiceView } from './DiceView.tsx';
import { createEntry, type Entry } from './entry.ts';
import { RefitView } from './RefitView.tsx';
import { useSetting } from './setting.ts';
import { TotalsDesk } from './TotalsDesk.tsx';
import './combat.css';
import './desk.css';
import './keys.css';

function GroundCombat(props: { entry: Entry }): JSX.Element {
  const { terrain } = useReference();
  const [kept, setting] = [untrack(() => props.entry), useSetting()];
  const get = (name: string): string | undefined =>
    kept.get(name) ?? (name === 'overrun' && setting.overruns() ? '1' : undefined);
  const entry = { ...kept, ...queryOver(get, (changes) => kept.set(changes)) };
  return (
    <Show when={terrain && entry.get('way') === 'stacks'} fallback={<TotalsDesk entry={entry} />}>
      <CountersDesk entry={entry} />
    </Show>
  );
}

interface View {
  readonly id: string;
  readonly name: string;
  readonly Form: Component<{ entry: Entry }>;
}

/** The first has the screen's own address. */
const viewsOf = (charts: Charts): View[] => [
  { id: '', name: 'Combat', Form: GroundCombat },
  { id: 'barrage', name: 'Barrage', Form: BarrageDesk },
  { id: 'air-strike', name: 'Air strike', Form: AirStrike },
  { id: 'attrition', name: 'Attrition', Form: AttritionDesk },
  ...formCharts(charts).map((chart): View => ({
    id: chart.id,
    name: chart.name,
    Form: (props) => <ChartView chart={chart} entry={props.entry} />,
  })),
  { id: 'refit', name: 'Refit', Form: RefitView },
  { id: 'dice', name: 'Dice', Form: DiceView },
];

function Shown(props: { view: View }): JSX.Element {
  const { id, Form } = untrack(() => props.view);
  const entry = createEntry(id);
  takeAddress(id, entry);
  return <Form entry={entry} />;
}

export default function Combat(): JSX.Element {
  const params = useParams();
  const views = viewsOf(useCharts());
  const navigate = useNavigate();
  const id = (): string => params.chart ?? '';
  const shown = createMemo(() => views.find((view) => view.id === id()));
  const title = (): string => shown()?.name ?? 'No such chart';
  useTitle(title);
  // The weather that the player picked, which is all that the combat's address holds.
  let weather = '';
  const open = (next: string): void => {
    if (id() === '') weather = /\?.*/.exec(location.hash)?.[0] ?? '';
    navigate(next ? `/combat/${next}` : `/combat${weather}`);
  };
  return (
    <div class="page combat-page">
      <h1 class="sr-only">{title()}</h1>
      <Tabs label="Charts" options={optionsOf(views)} value={id()} onChange={open} />
      <Show
        when={shown()}
        keyed
        fallback={<Notice tone="error">There is no such chart. Pick one above.</Notice>}
      >
        {(view) => <Shown view={view} />}
      </Show>
    </div>
  );
}
