import { createSignal, Show, type JSX } from 'solid-js';
import { checkMaps, type Maps } from '../../../ocs/maps.ts';
import { useGame } from '../GameContext.tsx';
import { attempt } from '../../parts/attempt.ts';
import { Notice } from '../../parts/Page.tsx';
import { MapsFields } from './MapsFields.tsx';

/** For maps that take effect at once. A choice that cannot be played stays in view with its error, and is not passed on. */
export function CheckedMapsFields(props: { maps: Maps; onChange: (maps: Maps) => void }): JSX.Element {
  const game = useGame();
  const [refused, setRefused] = createSignal<{ maps: Maps; error: string; over: Maps }>();
  const standing = (): ReturnType<typeof refused> => (refused()?.over === props.maps ? refused() : undefined);
  const change = (maps: Maps): void => {
    const { error } = attempt(() => checkMaps(game, maps));
    setRefused(error === undefined ? undefined : { maps, error, over: props.maps });
    if (error === undefined) props.onChange(maps);
  };
  return (
    <>
      <MapsFields maps={standing()?.maps ?? props.maps} onChange={change} />
      <Show when={standing()}>{(bad) => <Notice tone="error">{bad().error}</Notice>}</Show>
    </>
  );
}
