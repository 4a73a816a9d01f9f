import { Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { checkName } from '../../../kernel/journal.ts';
import { optionsOf, Segmented, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { Stepper, TextField } from '../../../ui/parts/Field.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { putScore, strikeScore, type StarCommand } from '../rules/commands.ts';
import { MAX_COUNT, scoreSchema, type Line, type Score } from '../rules/events.ts';
import { MODIFIER, MORALE } from '../rules/impossible.ts';
import { isOver } from '../rules/secrets.ts';
import { SIDE_OPTIONS } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import type { Editing } from './ItemList.tsx';
import type { MatchProps } from './props.ts';

const FIELDS = v.object({
  ...v.pick(scoreSchema, ['owner', 'fate', 'quantity']).entries,
  name: v.string(),
  cost: v.string(),
  isLeader: v.boolean(),
  morale: v.number(),
  modifier: v.number(),
});

export function ScoreForm(props: MatchProps & { editing: Editing<Score> }): JSX.Element {
  const { id, item, close } = untrack(() => props.editing);
  const leader = typeof item?.worth === 'object' ? item.worth : undefined;
  const changes = untrack(() => createChanges(props.live, `score.${item?.id ?? 'new'}`, FIELDS));
  const draft = (): v.InferOutput<typeof FIELDS> => ({
    name: item?.name ?? '',
    owner: item?.owner ?? 'axis',
    fate: item?.fate ?? 'eliminated',
    quantity: item?.quantity ?? 1,
    cost: typeof item?.worth === 'number' ? String(item.worth) : '',
    isLeader: leader !== undefined,
    morale: leader?.morale ?? 8,
    modifier: leader?.modifier ?? 0,
    ...changes.held(),
  });
  const bought = (): Line[] =>
    isOver(props.live.state()) ? props.live.state().sheets[draft().owner].lines : [];
  const command = (): StarCommand =>
    putScore(tables, {
      id,
      name: checkName(draft().name.trim() || (draft().isLeader ? 'Leader' : '')),
      owner: draft().owner,
      fate: draft().fate,
      quantity: draft().quantity,
      worth: draft().isLeader
        ? { morale: draft().morale, modifier: draft().modifier }
        : parseAmount(draft().cost, 'The cost'),
    });
  return (
    <DraftForm
      changes={changes}
      live={props.live}
      submit="Save"
      command={command}
      remove={item && strikeScore(id)}
      onDone={close}
    >
      <Segmented
        label="Whose unit"
        options={SIDE_OPTIONS}
        value={draft().owner}
        onChange={(owner) => changes.change({ owner })}
      />
      <Select
        label="Fate"
        options={optionsOf(tables.victory.fates)}
        value={draft().fate}
        onChange={(fate) => changes.change({ fate })}
      />
      <Toggle
        label="It is a leader"
        checked={draft().isLeader}
        onChange={(isLeader) => changes.change({ isLeader })}
      />
      <Show when={!draft().isLeader && bought().length > 0}>
        <Select
          label="Copy from the sheet"
          options={[
            { value: undefined, label: 'Choose a purchase' },
            ...bought().map((line) => ({ value: line, label: `${line.name}, ${line.price} each` })),
          ]}
          value={bought().find((line) => line.name === draft().name && String(line.price) === draft().cost)}
          onChange={(line) => line && changes.change({ name: line.name, cost: String(line.price) })}
        />
      </Show>
      <TextField label="Name" value={draft().name} onInput={(name) => changes.change({ name })} />
      <div class="fields">
        <Show
          when={draft().isLeader}
          fallback={
            <TextField
              label="Listed cost of one"
              inputMode="decimal"
              value={draft().cost}
              onInput={(cost) => changes.change({ cost })}
            />
          }
        >
          <Stepper
            label="Morale now"
            {...MORALE}
            value={draft().morale}
            onChange={(morale) => changes.change({ morale })}
          />
          <Stepper
            label="Modifier now"
            {...MODIFIER}
            value={draft().modifier}
            onChange={(modifier) => changes.change({ modifier })}
          />
        </Show>
        <Stepper
          label="Quantity"
          min={1}
          max={MAX_COUNT}
          value={draft().quantity}
          onChange={(quantity) => changes.change({ quantity })}
        />
      </div>
      <Show when={draft().isLeader}>
        <small>Give the values after any wound: a wounded 10-3 counts as a 9-2.</small>
      </Show>
    </DraftForm>
  );
}
