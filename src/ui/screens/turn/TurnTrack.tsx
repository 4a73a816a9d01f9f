import { createMemo, For, type JSX } from 'solid-js';
import { weatherOf } from '../../../campaign/state.ts';
import { zonesInPlay } from '../../../ocs/maps.ts';
import { useGame } from '../../game/GameContext.tsx';
import '../../game/weather.css';
import { useSheet } from './context.ts';

/** The campaign from end to end, coloured by the weather so far, with a lane for each zone. */
export function TurnTrack(props: { index: number; length: number }): JSX.Element {
  const game = useGame();
  const { campaign, record } = useSheet();
  const paths = createMemo(() => {
    const zones = zonesInPlay(game, record().settings.maps);
    const height = 8 / zones.length;
    const drawn: Record<string, string> = {};
    campaign().records.forEach((one, x) => {
      zones.forEach(({ id }, lane) => {
        const ground = weatherOf(one, id)?.ground;
        if (ground) drawn[ground] = `${drawn[ground] ?? ''}M${x} ${2 + lane * height}h1v${height}h-1z`;
      });
    });
    return drawn;
  });
  return (
    <svg class="turn-track" viewBox={`0 0 ${props.length} 12`} preserveAspectRatio="none" aria-hidden="true">
      <rect y="2" width={props.length} height="8" />
      <For each={game.weather.grounds}>
        {({ id, colour }) => <path d={paths()[id]} style={{ fill: `var(--ground-${colour})` }} />}
      </For>
      <path class="turn-now" d={`M${props.index + 1} 0v12`} />
    </svg>
  );
}
