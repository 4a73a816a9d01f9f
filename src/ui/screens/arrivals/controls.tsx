// The controls that the three views share.
import { For, Show, type JSX, type ParentProps } from 'solid-js';
import { turnAfter, turnText, type Turn } from '../../../ocs/calendar.ts';
import { formatMaps } from '../../../ocs/maps.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import { useGame } from '../../game/GameContext.tsx';
import { CheckedMapsFields } from '../../game/situation/CheckedMapsFields.tsx';
import { turnOptions } from '../../game/turn-options.ts';
import { Segmented, Select } from '../../parts/Choice.tsx';
import { Icon, IconButton } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import type { Inputs } from './inputs.ts';

const VIEWS = [
  { value: false, label: 'For my maps' },
  { value: true, label: 'As scheduled' },
];

/** `1 Aug 1942`, `1 Aug 1942 to 8 Aug 1942`. */
export const spanText = (first: Turn, last = first): string =>
  first === last ? turnText(first) : `${turnText(first)} to ${turnText(last)}`;

/** Previous and next turn, on either side of what it holds. */
export function TurnStepper(
  props: ParentProps<{ first: Turn; last?: Turn; onChange: (first: Turn, last?: Turn) => void }>,
): JSX.Element {
  const game = useGame();
  const moved = (count: number): [Turn, Turn] | undefined => {
    const [first, last] = [props.first, props.last ?? props.first].map((turn) =>
      turnAfter(game, turn, count),
    );
    return first && last ? [first, last] : undefined;
  };
  const move = (count: number): void => {
    const span = moved(count);
    if (span) props.onChange(...span);
  };
  return (
    <div class="arrivals-stepper">
      <IconButton icon="left" label="Previous turn" disabled={!moved(-1)} onClick={() => move(-1)} />
      {props.children}
      <IconButton icon="right" label="Next turn" disabled={!moved(1)} onClick={() => move(1)} />
    </div>
  );
}

export function TurnSelect(props: {
  label: string;
  hideLabel?: boolean;
  value: Turn;
  onChange: (turn: Turn) => void;
}): JSX.Element {
  const options = turnOptions(useGame().turns);
  return <Select {...props} options={options} />;
}

export function ViewSwitch(props: { inputs: Inputs }): JSX.Element {
  const query = useQuery();
  return (
    <Show when={props.inputs.hasMaps}>
      <Segmented
        label="Read the entries"
        hideLabel
        options={VIEWS}
        value={props.inputs.scheduled()}
        onChange={(scheduled) => query.set({ scheduled })}
      />
    </Show>
  );
}

/** The maps of this look-up. It never changes the campaign's. */
export function MapsEditor(props: { inputs: Inputs }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  return (
    <div class="stack tight">
      <CheckedMapsFields
        maps={props.inputs.maps()}
        onChange={(maps) => query.set({ maps: formatMaps(game, maps) })}
      />
      <Show when={lookUpDefaults(game).fromCampaign && query.get('maps')}>
        <button type="button" class="quiet" onClick={() => query.set({ maps: undefined })}>
          Use my campaign’s maps
        </button>
      </Show>
    </div>
  );
}

/** Shows what it holds only when the whole address can be read; otherwise, what is wrong with it. */
export function Checked(props: ParentProps<{ inputs: Inputs }>): JSX.Element {
  const query = useQuery();
  const drop = (): void =>
    query.set(Object.fromEntries(props.inputs.problems().map(({ name }) => [name, undefined])));
  return (
    <Show when={props.inputs.problems().length > 0} fallback={props.children}>
      <Notice tone="error">
        <For each={props.inputs.problems()}>{({ error }) => <p>{error}</p>}</For>
        <div class="row">
          <button type="button" onClick={drop}>
            Use the default instead
          </button>
        </div>
      </Notice>
    </Show>
  );
}

export function BackLink(props: { href: string }): JSX.Element {
  return (
    <a class="button quiet" href={props.href}>
      <Icon name="calendar" />
      Calendar
    </a>
  );
}
