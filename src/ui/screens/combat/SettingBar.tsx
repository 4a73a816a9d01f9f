import { createUniqueId, For, Show, type JSX } from 'solid-js';
import { eventsOf } from '../../../campaign/state.ts';
import { sequence } from '../../../data/sequence.table.ts';
import { unique } from '../../../kernel/lists.ts';
import { withoutDirection } from '../../../kernel/text.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useReference } from '../../game/GameContext.tsx';
import type { LookUpWeather } from '../../game/weather-picker/create-weather.ts';
import { GroundSwitches } from '../../game/weather-picker/GroundSwitches.tsx';
import { WeatherPicker } from '../../game/weather-picker/WeatherPicker.tsx';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Icon } from '../../parts/Icon.tsx';
import type { Entry } from './entry.ts';
import type { Setting } from './setting.ts';

const MAX_PLACE = 60;
const PHASES = [{ value: 'none', label: 'Not said' }, ...optionsOf(sequence.phases)];

/** Who rolls, when and where. `weather` is given where it counts. */
export function SettingBar(props: { entry: Entry; setting: Setting; weather?: LookUpWeather }): JSX.Element {
  const listId = createUniqueId();
  const { terrain } = useReference();
  const places = (): string[] => {
    const record = openCampaign()?.state().current;
    return unique((record ? eventsOf(record, 'chart') : []).flatMap(({ place }) => place ?? [])).toReversed();
  };
  const when = (): string =>
    [props.setting.phase()?.name, props.weather?.ground.name].filter(Boolean).join(' · ') || 'Phase';
  return (
    <div class="desk-setting">
      <button
        type="button"
        class="quiet"
        aria-label={`${props.setting.side().name} rolls. Change sides`}
        onClick={() => props.setting.set({ side: props.setting.enemy().id })}
      >
        <b>{props.setting.side().name}</b>
        <Icon name="swap" />
      </button>
      <DialogButton
        class="quiet"
        label={`Phase and weather: ${when()}`}
        text={
          <>
            <Show when={props.weather?.doubtful}>
              <Icon name="warn" />
            </Show>
            {when()}
          </>
        }
      >
        {(close) => (
          <Dialog title="Phase and weather" onClose={close}>
            <Select
              label="Phase"
              options={PHASES}
              value={props.setting.phase()?.id ?? 'none'}
              onChange={(phase) => props.setting.set({ phase })}
            />
            <Show when={terrain && props.weather}>
              {(shown) => (
                <div class="stack combat-weather">
                  <WeatherPicker shown={shown()} />
                  <GroundSwitches shown={shown()} />
                </div>
              )}
            </Show>
          </Dialog>
        )}
      </DialogButton>
      <input
        aria-label="Place"
        placeholder="Place"
        list={listId}
        autocomplete="off"
        enterkeyhint="done"
        maxLength={MAX_PLACE}
        value={props.entry.get('place') ?? ''}
        onInput={(event) => props.entry.set({ place: withoutDirection(event.currentTarget.value) })}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <datalist id={listId}>
        <For each={places()}>{(place) => <option value={place} />}</For>
      </datalist>
    </div>
  );
}
