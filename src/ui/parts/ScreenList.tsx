import { For, useContext, type JSX } from 'solid-js';
import { Icon } from './Icon.tsx';
import { linkTo } from './places.ts';
import { RegistryContext, type Screen } from './screen.ts';

/** Links to the screens that stand in one place. */
export function ScreenList(props: { place: Screen['place'] }): JSX.Element {
  const { screens } = useContext(RegistryContext);
  return (
    <ul class="screen-list">
      <For each={screens.filter(({ place }) => place === props.place)}>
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
