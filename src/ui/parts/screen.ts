import { createContext, type Component } from 'solid-js';
import type { JournalKind } from '../../kernel/journal.ts';
import type { IconName } from './Icon.tsx';

/** The headings under More. */
export const GROUPS = ['At the table', 'With others', 'Campaigns and games', 'The rest'] as const;

/** What a folder's `route.ts` exports as `screen`. The component is `lazy` for all but the turn sheet. */
export interface Screen {
  /** Where a link to the screen goes. */
  readonly path: string;
  /** Further routes that the same component serves, such as `/tables/:id`. */
  readonly subPaths?: readonly string[];
  readonly title: string;
  /** One line for the list in which it stands. */
  readonly blurb: string;
  /** In the bar, under More, among the other games' aids, or reached by links alone. */
  readonly place: 'bar' | 'more' | 'aid' | 'none';
  /** Its heading, which a screen under More must have. */
  readonly group?: (typeof GROUPS)[number];
  readonly order: number;
  readonly icon: IconName;
  /** What must be loaded before it is drawn: the game, for `useGame`, or its reference too, for `useReference`. */
  readonly needs?: 'game' | 'reference';
  readonly component: Component;
}

/** What the app is made of, as `main.tsx` found it. */
export interface Registry {
  readonly screens: readonly Screen[];
  /** Loads the journal kinds of the other games' aids. */
  readonly aidKinds: () => Promise<JournalKind[]>;
}

export const RegistryContext = createContext<Registry>({ screens: [], aidKinds: () => Promise.resolve([]) });
