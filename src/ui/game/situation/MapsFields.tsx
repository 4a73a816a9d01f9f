import { For, Show, type JSX } from 'solid-js';
import { COVERAGE_NAMES, coverageOf, COVERAGES, type Maps } from '../../../ocs/maps.ts';
import { useGame } from '../GameContext.tsx';
import { Segmented } from '../../parts/Choice.tsx';

const OPTIONS = COVERAGES.map((value) => ({ value, label: COVERAGE_NAMES[value] }));

export function MapsFields(props: { maps: Maps; onChange: (maps: Maps) => void }): JSX.Element {
  const game = useGame();
  return (
    <Show when={game.mapSets.length > 1}>
      <For each={game.mapSets}>
        {({ id, name, title }) => (
          <Segmented
            label={`${name} · ${title}`}
            options={OPTIONS}
            value={coverageOf(props.maps, id)}
            onChange={(coverage) => props.onChange({ ...props.maps, [id]: coverage })}
          />
        )}
      </For>
      <small>
        <b>Full:</b> all its maps. <b>Short-sheet:</b> you left some off to save space; it counts as full.{' '}
        <b>Partial:</b> the scenario uses only a part; it gives no supply, repls or arrivals, but counts for
        transfers. <b>Out:</b> not on the table.
      </small>
    </Show>
  );
}
