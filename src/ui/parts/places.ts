// Where each screen was left, so that a link to it leads back to the inputs that its address held.
import { createSignal } from 'solid-js';
import * as v from 'valibot';
import { createDraft } from './draft.ts';
import type { Screen } from './screen.ts';

type Paths = Pick<Screen, 'path' | 'subPaths'>;

const [occasion, setOccasion] = createSignal('');
const [places, setPlaces] = createDraft(() => `places.${occasion()}`, v.record(v.string(), v.string()), {});

/** Whether an address, with or without its inputs, is one of the screen's. */
export function isOn({ path, subPaths }: Paths, address: string): boolean {
  return address === path || address.startsWith(`${path}?`) || (!!subPaths && address.startsWith(`${path}/`));
}

/** Places are kept apart for each occasion, such as a campaign's turn: a new one starts from fresh defaults. */
export function notePlace(now: string, screen: Screen | undefined, address: string): void {
  setOccasion(now);
  // The link to the turn sheet always leads to the turn in play.
  if (screen && screen.path !== '/') setPlaces({ ...places(), [screen.path]: address });
}

export function linkTo(screen: Paths): string {
  const left = places()[screen.path];
  return `#${left !== undefined && isOn(screen, left) ? left : screen.path}`;
}
