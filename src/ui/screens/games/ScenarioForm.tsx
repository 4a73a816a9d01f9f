import { For, Show, untrack, type JSX } from 'solid-js';
import { toggled } from '../../../kernel/lists.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import type { Scenario } from '../../../ocs/scenarios.ts';
import type { Side } from '../../../ocs/side.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { optionsOf, Select, Toggle } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import { draftOf, draftSchema, fieldKey, scenarioEdit, type ScenarioDraft } from './scenario-draft.ts';

export function ScenarioForm(props: {
  owner: string;
  files: GameFiles;
  game: Game;
  scenario: Scenario | undefined;
  onSave: (edit: Edit) => void;
}): JSX.Element {
  const { owner, files, game, scenario } = untrack(() => ({ ...props }));
  const [draft, setDraft, clear] = createDraft(
    `scenario.${owner}.${scenario?.id ?? ''}`,
    draftSchema,
    draftOf(game, scenario),
  );
  const change = (part: Partial<ScenarioDraft>): void => setDraft({ ...draft(), ...part });
  const turns = turnOptions(game.turns);
  const sets = (): Game['mapSets'] => game.mapSets.filter(({ id }) => draft().maps.includes(id));
  const onSet = (name: string, what: string): string => (game.mapSets.length > 1 ? `${what}, ${name}` : what);
  const save = (): void => {
    props.onSave(scenarioEdit(files, game, scenario, draft()));
    clear();
  };
  const Pick = (own: {
    of: 'firstPlayer' | 'ground' | 'flight';
    label: string;
    from: readonly { id: string; name: string }[];
  }): JSX.Element => (
    <Show when={own.from.length > 1}>
      <Select<string | undefined>
        label={own.label}
        options={[{ value: undefined, label: 'As on any turn' }, ...optionsOf(own.from)]}
        value={draft()[own.of]}
        onChange={(value) => change({ [own.of]: value })}
      />
    </Show>
  );
  const Start = (own: {
    side: Side;
    of: string;
    set?: string;
    label: string;
    list?: string;
  }): JSX.Element => (
    <TextField
      label={own.label}
      multiline={own.list !== undefined}
      hint={own.list}
      inputMode={own.list === undefined ? 'numeric' : undefined}
      value={draft().starts[fieldKey(own.side.id, own.of, own.set)] ?? ''}
      onInput={(text) =>
        change({ starts: { ...draft().starts, [fieldKey(own.side.id, own.of, own.set)]: text } })
      }
    />
  );
  return (
    <div class="card">
      <Form submit="Save the scenario" onSubmit={save}>
        <TextField label="Name" value={draft().name} onInput={(name) => change({ name })} />
        <div class="fields">
          <Select
            label="First turn"
            options={turns}
            value={draft().first}
            onChange={(first) => change({ first })}
          />
          <Select
            label="Last turn"
            options={turns}
            value={draft().last}
            onChange={(last) => change({ last })}
          />
        </div>
        <Show when={game.mapSets.length > 1}>
          <div class="row" role="group" aria-label="Maps on the table">
            <For each={game.mapSets}>
              {({ id, name }) => (
                <Toggle
                  label={name}
                  checked={draft().maps.includes(id)}
                  onChange={(on) => change({ maps: toggled(draft().maps, id, on) })}
                />
              )}
            </For>
          </div>
        </Show>
        <div class="fields">
          <Pick of="ground" label="First ground" from={game.weather.grounds} />
          <Pick of="flight" label="First flight" from={game.weather.flights} />
          <Pick of="firstPlayer" label="First player" from={game.sides} />
        </div>
        <div>
          <For each={game.sides}>
            {(side) => (
              <Disclosure
                summary={`${side.name}: caps, pools and dead pile`}
                open={scenario?.starts?.[side.id] !== undefined}
              >
                <small>Leave empty what the game's tables give, or what the side does not have.</small>
                <div class="fields">
                  <For each={sets()}>
                    {({ id, name }) => (
                      <Start side={side} of="rail" set={id} label={onSet(name, 'Rail cap')} />
                    )}
                  </For>
                  <Show when={side.steps.some(({ status }) => status)}>
                    <Start side={side} of="status" label="Supply status" />
                  </Show>
                </div>
                <div class="fields">
                  <Start side={side} of="pax" label="Pax in stock" />
                  <Start side={side} of="eq" label="Eq in stock" />
                </div>
                <For each={sets()}>
                  {({ id, name }) => (
                    <Start
                      side={side}
                      of="pools"
                      set={id}
                      label={onSet(name, 'Emergency pool')}
                      list="A line for each, like 2x Alert Bn."
                    />
                  )}
                </For>
                <Start
                  side={side}
                  of="dead"
                  label="Dead pile"
                  list="A line for each, like 20-4-3 Inf Div (45), 4 steps."
                />
              </Disclosure>
            )}
          </For>
        </div>
        <TextField
          label="Notes"
          multiline
          hint="The turn sheet shows them."
          value={draft().notes}
          onInput={(notes) => change({ notes })}
        />
      </Form>
    </div>
  );
}
