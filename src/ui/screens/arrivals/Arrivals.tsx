import { createMemo, Match, Switch, type JSX } from 'solid-js';
import { useQuery } from '../../parts/query.ts';
import { useInputs } from './inputs.ts';
import { PullSheetView } from './PullSheetView.tsx';
import { TurnsView } from './TurnsView.tsx';
import { UnitView } from './UnitView.tsx';
import './arrivals.css';

export default function Arrivals(): JSX.Element {
  const query = useQuery();
  const inputs = useInputs();
  const unit = createMemo(() => query.get('unit'));
  return (
    <Switch fallback={<TurnsView inputs={inputs} />}>
      <Match when={unit()} keyed>
        {(name) => <UnitView name={name} inputs={inputs} />}
      </Match>
      <Match when={query.get('view') === 'pull-sheet'}>
        <PullSheetView inputs={inputs} />
      </Match>
    </Switch>
  );
}
