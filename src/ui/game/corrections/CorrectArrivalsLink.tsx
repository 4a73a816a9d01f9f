// The ways to the screen that corrects an order of arrival. They need a campaign, which keeps the corrections.
import { Show, type JSX } from 'solid-js';
import { Icon } from '../../parts/Icon.tsx';
import { openCampaign } from '../campaign.ts';

/** With an `entry` it is corrected, with a `date` one is added, and with neither a text is pasted. */
interface Target {
  readonly side: string;
  readonly entry?: string;
  readonly date?: string;
  readonly from?: 'sheet';
}

export function CorrectArrivalsLink(props: {
  to: Target;
  class?: string;
  label?: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <Show when={openCampaign()}>
      <a
        class={`button no-print ${props.class ?? ''}`}
        aria-label={props.label}
        href={`#/correct-arrivals?${new URLSearchParams({ ...props.to }).toString()}`}
      >
        <Icon name={props.to.entry ? 'edit' : props.to.date ? 'plus' : 'copy'} />
        {props.children}
      </a>
    </Show>
  );
}
