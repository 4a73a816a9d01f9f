import { For, Show, type JSX } from 'solid-js';
import { blockOn } from '../../../ocs/terrain/movement.ts';
import type { Ground } from '../../../ocs/weather/weather.ts';
import { optionsOf, Segmented, Toggle } from '../../parts/Choice.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { useGame } from '../GameContext.tsx';
import { useTerrain } from '../use-terrain.ts';
import type { LookUpWeather } from './create-weather.ts';
import { COUNT_AS, SLOWED } from './surface.ts';

/** Whatever else this game's terrain depends on. `moving` is for a look-up of movement costs. */
export function GroundSwitches(props: { shown: LookUpWeather; moving?: boolean }): JSX.Element {
  const query = useQuery();
  const { grounds, streaks } = useGame().weather;
  const { movement } = useTerrain();
  const hasCosts = (ground: Ground): boolean => blockOn(movement, ground) !== undefined;
  return (
    <>
      <Show when={!hasCosts(props.shown.ground)}>
        <Notice tone="warn">
          <Segmented
            label={`We do not know what ${props.shown.ground.name} does to terrain. Check your chart, and pick the ground that it counts as.`}
            options={optionsOf(grounds.filter(hasCosts))}
            value={query.get(COUNT_AS)}
            onChange={(id) => query.set({ [COUNT_AS]: id })}
          />
        </Notice>
      </Show>
      <For each={streaks.filter(({ ice }) => ice)}>
        {({ id, name, ice }) => (
          <Toggle
            label={name}
            checked={ice?.waters.every((water) => props.shown.surface.frozen.includes(water)) ?? false}
            onChange={(on) => query.set({ [id]: Number(on) })}
          />
        )}
      </For>
      <Show when={props.moving && movement.slowing}>
        {(slowing) => (
          <Toggle
            label={slowing().name}
            hint={slowing().text}
            checked={props.shown.surface.flight !== undefined}
            onChange={(on) => query.set({ [SLOWED]: Number(on) })}
          />
        )}
      </Show>
    </>
  );
}
