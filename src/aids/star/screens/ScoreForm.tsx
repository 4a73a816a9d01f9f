import { Show, untrack, type JSX } from 'solid-js';
import { createStore } from 'solid-js/store';
import { checkName } from '../../../kernel/journal.ts';
import { optionsOf, Segmented, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { CommandForm } from '../../../ui/parts/CommandForm.tsx';
import { Stepper, TextField } from '../../../ui/parts/Field.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { putScore, strikeScore, type StarCommand } from '../rules/commands.ts';
import { MAX_COUNT, type Line, type Score } from '../rules/events.ts';
import { MODIFIER, MORALE } from '../rules/impossible.ts';
import { isOver } from '../rules/secrets.ts';
import { SIDE_OPTIONS } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import type { Editing } from './ItemList.tsx';
import type { MatchProps } from './props.ts';

export function ScoreForm(props: MatchProps & { editing: Editing<Score> }): JSX.Element {
  const { id, item, close } = untrack(() => props.editing);
  const leader = typeof item?.worth === 'object' ? item.worth : undefined;
  const [draft, setDraft] = createStore({
    name: item?.name ?? '',
    owner: item?.owner ?? 'axis',
    fate: item?.fate ?? 'eliminated',
    quantity: item?.quantity ?? 1,
    cost: typeof item?.worth === 'number' ? String(item.worth) : '',
    isLeader: leader !== undefined,
    morale: leader?.morale ?? 8,
    modifier: leader?.modifier ?? 0,
  });
  const bought = (): Line[] =>
    isOver(props.live.state()) ? props.live.state().sheets[draft.owner].lines : [];
  const command = (): StarCommand =>
    putScore(tables, {
      id,
      name: checkName(draft.name.trim() || (draft.isLeader ? 'Leader' : '')),
      owner: draft.owner,
      fate: draft.fate,
      quantity: draft.quantity,
      worth: draft.isLeader
        ? { morale: draft.morale, modifier: draft.modifier }
        : parseAmount(draft.cost, 'The cost'),
    });
  return (
    <CommandForm
      live={props.live}
      submit="Save"
      command={command}
      remove={item && strikeScore(id)}
      onDone={close}
    >
      <Segmented
        label="Whose unit"
        options={SIDE_OPTIONS}
        value={draft.owner}
        onChange={(owner) => setDraft({ owner })}
      />
      <Select
        label="Fate"
        options={optionsOf(tables.victory.fates)}
        value={draft.fate}
        onChange={(fate) => setDraft({ fate })}
      />
      <Toggle
        label="It is a leader"
        checked={draft.isLeader}
        onChange={(isLeader) => setDraft({ isLeader })}
      />
      <Show when={!draft.isLeader && bought().length > 0}>
        <Select
          label="Copy from the sheet"
          options={[
            { value: undefined, label: 'Choose a purchase' },
            ...bought().map((line) => ({ value: line, label: `${line.name}, ${line.price} each` })),
          ]}
          value={bought().find((line) => line.name === draft.name && String(line.price) === draft.cost)}
          onChange={(line) => line && setDraft({ name: line.name, cost: String(line.price) })}
        />
      </Show>
      <TextField label="Name" value={draft.name} onInput={(name) => setDraft({ name })} />
      <div class="fields">
        <Show
          when={draft.isLeader}
          fallback={
            <TextField
              label="Listed cost of one"
              inputMode="decimal"
              value={draft.cost}
              onInput={(cost) => setDraft({ cost })}
            />
          }
        >
          <Stepper
            label="Morale now"
            {...MORALE}
            value={draft.morale}
            onChange={(morale) => setDraft({ morale })}
          />
          <Stepper
            label="Modifier now"
            {...MODIFIER}
            value={draft.modifier}
            onChange={(modifier) => setDraft({ modifier })}
          />
        </Show>
        <Stepper
          label="Quantity"
          min={1}
          max={MAX_COUNT}
          value={draft.quantity}
          onChange={(quantity) => setDraft({ quantity })}
        />
      </div>
      <Show when={draft.isLeader}>
        <small>Give the values after any wound: a wounded 10-3 counts as a 9-2.</small>
      </Show>
    </CommandForm>
  );
}
