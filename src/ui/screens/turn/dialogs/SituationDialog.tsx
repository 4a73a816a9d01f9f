import { For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { changeFacts, changeSettings } from '../../../../campaign/situation.ts';
import { factsOf, type CampaignCommand, type Settings } from '../../../../campaign/state.ts';
import { turnText } from '../../../../ocs/calendar.ts';
import { COVERAGES } from '../../../../ocs/maps.ts';
import type { Side } from '../../../../ocs/side.ts';
import { OPTIONS, type SideFacts } from '../../../../ocs/situation.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { sidesShown } from '../../../game/my-side.ts';
import { ExtraFields, SidesFields } from '../../../game/situation/ExtraFields.tsx';
import { factsSchema } from '../../../game/situation/facts-schema.ts';
import { FactsFields, StandingFields } from '../../../game/situation/FactsFields.tsx';
import { MapsFields } from '../../../game/situation/MapsFields.tsx';
import { OptionFields } from '../../../game/situation/OptionFields.tsx';
import { turnOptions } from '../../../game/turn-options.ts';
import { Select } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Disclosure, Notice } from '../../../parts/Page.tsx';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import { createTask } from '../../../parts/task.ts';
import { soleSide } from '../AdminPhase.tsx';
import { useSheet } from '../context.ts';

const SETTINGS: v.GenericSchema<Partial<Settings>> = v.partial(
  v.object({
    last: v.string(),
    maps: v.record(v.string(), v.picklist(COVERAGES)),
    options: v.array(v.picklist(OPTIONS)),
    sides: v.array(v.string()),
    extras: v.array(v.string()),
  }),
);

/** Everything that the player tells the app. All changes go in as one step, from this turn on. */
export default function SituationDialog(props: { onClose: () => void }): JSX.Element {
  const game = useGame();
  const { live, record, turn, draftKey } = useSheet();
  const [changed, setChanged, clearSettings] = createDraft(draftKey('settings'), SETTINGS, {});
  const [facts, setFacts, clearFacts] = createDraft(
    draftKey('facts'),
    v.record(v.string(), factsSchema(game)),
    {},
  );
  const finish = (): void => {
    props.onClose();
    clearSettings();
    clearFacts();
  };
  const task = createTask();
  const settings = (): Settings => ({ ...record().settings, ...changed() });
  const change = (part: Partial<Settings>): unknown => setChanged({ ...changed(), ...part });
  const factsFor = (side: Side): SideFacts => facts()[side.id] ?? factsOf(record(), side);
  const kept = (): Side[] => sidesShown({ ...record(), settings: settings() });
  // By the record, so that the dialog does not fold under the hand that switches on another side.
  const sole = soleSide(record());
  const apply = async (): Promise<void> => {
    const commands = [
      changeSettings(changed()),
      ...game.sides.flatMap((side) => {
        const wanted = facts()[side.id];
        return wanted ? [changeFacts(turn(), side, () => wanted)] : [];
      }),
    ];
    const all: CampaignCommand = (campaign, replay) =>
      commands.flatMap((command) => command(campaign, replay));
    await live.dispatch(all);
    finish();
  };
  const SideFields = (one: { side: Side }): JSX.Element => {
    const set = (next: SideFacts): unknown => setFacts({ ...facts(), [one.side.id]: next });
    return (
      <>
        <FactsFields side={one.side} turn={turn()} facts={factsFor(one.side)} onChange={set} />
        <Disclosure summary={`The scenario's own ${one.side.name} supply or rail`}>
          <StandingFields side={one.side} maps={settings().maps} facts={factsFor(one.side)} onChange={set} />
        </Disclosure>
      </>
    );
  };
  return (
    <Dialog title={`Situation from ${turnText(turn())}`} onClose={props.onClose}>
      <div>
        <Show when={sole} keyed>
          {(side) => (
            <div class="stack tight">
              <SideFields side={side} />
            </div>
          )}
        </Show>
        <For each={kept().filter((side) => side !== sole)}>
          {(side) => (
            <Disclosure summary={`${side.name} situation`}>
              <SideFields side={side} />
            </Disclosure>
          )}
        </For>
        <Disclosure summary={game.mapSets.length > 1 ? 'Maps and last turn' : 'Last turn'}>
          <MapsFields maps={settings().maps} onChange={(maps) => change({ maps })} />
          <Select
            label="Last turn"
            options={turnOptions(game.turns.filter((one) => one >= turn()))}
            value={settings().last}
            onChange={(last) => change({ last })}
          />
        </Disclosure>
        <Show when={game.options.length > 0}>
          <Disclosure summary="Readings of the booklet">
            <OptionFields options={settings().options} onChange={(options) => change({ options })} />
          </Disclosure>
        </Show>
        <Disclosure summary="More on the turn sheet">
          <SidesFields sides={settings().sides} onChange={(sides) => change({ sides })} />
          <ExtraFields extras={settings().extras} onChange={(extras) => change({ extras })} />
        </Disclosure>
      </div>
      <div class="action-bar">
        <Show when={task.error()}>{(message) => <Notice tone="error">{message()}</Notice>}</Show>
        <Show when={Object.keys({ ...changed(), ...facts() }).length > 0}>
          <button type="button" onClick={finish}>
            Discard
          </button>
        </Show>
        <SubmitButton class="primary" onClick={() => task.run(apply)}>
          Apply
        </SubmitButton>
      </div>
    </Dialog>
  );
}
