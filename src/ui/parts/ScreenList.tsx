import { For, type JSX } from 'solid-js';
import { Icon } from './Icon.tsx';
import { linkTo } from './places.ts';
import type { Screen } from './screen.ts';

export type Listed = Pick<Screen, 'path' | 'subPaths' | 'title' | 'blurb' | 'icon'>;

export function ScreenList(props: { screens: readonly Listed[] }): JSX.Element {
  return (
    <ul class="screen-list">
      <For each={props.screens}>
        {(screen) => (
          <li>
            <a href={linkTo(screen)}>
              <Icon name={screen.icon} />
              <span>
                <strong>{screen.title}</strong>
                <small>{screen.blurb}</small>
              </span>
            </a>
          </li>
        )}
      </For>
    </ul>
  );
}
