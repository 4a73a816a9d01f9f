// eslint-disable-next-line no-restricted-imports -- this is the one place that wraps it
import { createComponent, lazy as solidLazy, type Component, type JSX } from 'solid-js';

/**
 * Solid's `lazy`, but each use waits for the download by itself. There, all uses share the wait of the first, so
 * if that one is cleared meanwhile, as by a tap on another turn, the others stay blank for good.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: Component<Props> }>,
): Component<Props> & { preload: () => Promise<unknown> } {
  let Loaded: Component<Props> | undefined;
  const preload = async (): Promise<{ default: Component<Props> }> => {
    Loaded ??= (await load()).default;
    return { default: Loaded };
  };
  const Lazy = (props: Props): JSX.Element => createComponent(Loaded ?? solidLazy(preload), props);
  return Object.assign(Lazy, { preload });
}
