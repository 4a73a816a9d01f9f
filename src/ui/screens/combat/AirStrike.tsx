import { Match, Switch, type JSX } from 'solid-js';
import { found } from '../../../kernel/errors.ts';
import { flakChart } from '../../../ocs/charts/flak-words.ts';
import { simpleChart } from '../../../ocs/charts/simple-words.ts';
import { useCharts } from '../../game/charts.ts';
import { Segmented } from '../../parts/Choice.tsx';
import { BarrageDesk } from './BarrageDesk.tsx';
import { ChartView } from './ChartView.tsx';
import type { Entry } from './entry.ts';

const STEPS = [
  { value: 'interception', label: '1 Interception' },
  { value: 'flak', label: '2 Flak' },
  { value: 'barrage', label: '3 Barrage' },
];

/** A mission in the order of the rules. Interception may take many rounds; flak leads on to the barrage. */
export function AirStrike(props: { entry: Entry }): JSX.Element {
  const { airBaseTable, flakTable, simpleCharts, unitRules } = useCharts();
  const airCombat = simpleChart(
    found(
      simpleCharts.find(({ id }) => id === 'air-combat'),
      'air combat',
    ),
    unitRules.supply.tokensPerSp,
  );
  const flak = flakChart(flakTable, airBaseTable);
  const step = (): string => props.entry.get('step') ?? 'interception';
  const Steps = (): JSX.Element => (
    <Segmented
      label="Step of the air strike"
      hideLabel
      options={STEPS}
      value={step()}
      onChange={(next) => props.entry.set({ step: next })}
    />
  );
  return (
    <Switch
      fallback={
        <ChartView chart={airCombat} entry={props.entry}>
          <Steps />
        </ChartView>
      }
    >
      <Match when={step() === 'flak'}>
        <ChartView chart={flak} entry={props.entry} next={(rolled) => ({ ...rolled, step: 'barrage' })}>
          <Steps />
        </ChartView>
      </Match>
      <Match when={step() === 'barrage'}>
        <BarrageDesk entry={props.entry} firer="air">
          <Steps />
        </BarrageDesk>
      </Match>
    </Switch>
  );
}
