// The ways from one page to another.
import { Index, type JSX, type ParentProps } from 'solid-js';
import { Icon, type IconName } from './Icon.tsx';
import './links.css';

interface LinkCard {
  readonly href: string;
  readonly title: string;
  readonly blurb: string;
  readonly icon: IconName;
}

export function LinkCards(props: { links: readonly LinkCard[] }): JSX.Element {
  return (
    <ul class="link-cards">
      <Index each={props.links}>
        {(link) => (
          <li>
            <a href={link().href}>
              <Icon name={link().icon} />
              <span>
                <strong>{link().title}</strong>
                <small>{link().blurb}</small>
              </span>
            </a>
          </li>
        )}
      </Index>
    </ul>
  );
}

/** An item of a list. */
export function LinkRow(props: ParentProps<{ href: string }>): JSX.Element {
  return (
    <li>
      <a class="list-button link-row" href={props.href}>
        {props.children}
        <Icon name="right" />
      </a>
    </li>
  );
}

/** Back to the list that a page was opened from. It stands beside the page's heading. */
export function BackLink(props: ParentProps<{ href: string }>): JSX.Element {
  return (
    <a class="button quiet back-link" href={props.href}>
      <Icon name="left" />
      {props.children}
    </a>
  );
}
