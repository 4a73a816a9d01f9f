import type { JSX, ParentProps } from 'solid-js';
import { Icon } from './Icon.tsx';

/** An item of a list that leads to another page. */
export function LinkRow(props: ParentProps<{ class: string; href: string }>): JSX.Element {
  return (
    <li>
      <a class={`list-button ${props.class}`} href={props.href}>
        {props.children}
        <Icon name="right" />
      </a>
    </li>
  );
}
