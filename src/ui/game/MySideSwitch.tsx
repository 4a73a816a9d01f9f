import { Show, type JSX } from 'solid-js';
import { changeSettings } from '../../campaign/situation.ts';
import type { Game } from '../../ocs/game.ts';
import { optionsOf, Segmented } from '../parts/Choice.tsx';
import type { LiveCampaign } from './campaign.ts';
import { mySide, setMySide } from './my-side.ts';

/** One side or all. `onChange` is also told the sides that must be kept for that. */
export function MySideField(props: {
  game: Game;
  kept: readonly string[];
  side: string | undefined;
  hideLabel?: boolean;
  onChange: (side: string | undefined, kept: readonly string[]) => void;
}): JSX.Element {
  const choose = (side: string | undefined): void =>
    props.onChange(
      side,
      props.game.sides.map(({ id }) => id).filter((id) => (side ?? id) === id || props.kept.includes(id)),
    );
  const all = (): string => (props.game.sides.length > 2 ? 'All' : 'Both');
  return (
    <Show when={props.game.sides.length > 1}>
      <Segmented<string | undefined>
        label="My side"
        hideLabel={props.hideLabel}
        options={[...optionsOf(props.game.sides), { value: undefined, label: all() }]}
        value={props.kept.length > 1 ? props.kept.find((id) => id === props.side) : props.kept[0]}
        onChange={choose}
      />
    </Show>
  );
}

/** Chooses what this device shows of a campaign. A side that the campaign does not keep is kept from the open turn on. */
export function MySideSwitch(props: { live: LiveCampaign; hideLabel?: boolean }): JSX.Element {
  const kept = (): readonly string[] => props.live.state().current.settings.sides;
  const choose = (side: string | undefined, sides: readonly string[]): void => {
    setMySide(props.live.snapshot().journal.id, side);
    if (sides.length > kept().length) void props.live.act(changeSettings({ sides }));
  };
  return (
    <MySideField
      game={props.live.state().game}
      kept={kept()}
      side={mySide()}
      hideLabel={props.hideLabel}
      onChange={choose}
    />
  );
}
