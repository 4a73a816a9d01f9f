import {
  createEffect,
  createMemo,
  createSignal,
  For,
  onCleanup,
  Show,
  untrack,
  type JSX,
  type ParentProps,
} from 'solid-js';
import * as v from 'valibot';
import { InputError, messageOf } from '../../../kernel/errors.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import { exampleOf } from '../../../ocs/paste/example.ts';
import { pasteTable, tableToPaste, type Pasted, type PasteTarget } from '../../../ocs/paste/paste.ts';
import { contentOf } from '../../../ocs/paste/shape.ts';
import { numberWithin } from '../../parts/bounds.ts';
import { Select, Toggle } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { Notice } from '../../parts/Page.tsx';
import { PastePreview } from './PastePreview.tsx';
import './paste.css';

const SCHEMA = v.object({
  text: v.string(),
  anew: v.boolean(),
  dice: v.optional(v.string()),
  status: v.string(),
});
type Typed = v.InferOutput<typeof SCHEMA>;

const DICE = [
  { value: undefined, label: 'As the rows suggest' },
  ...['1d6', '2d6', '3d6', '1d10', '11-66'].map((value) => ({ value, label: value })),
];

/** Each reading checks the whole game, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

/** Shows what was understood of a pasted table, and hands it over once the player takes it. */
export function PasteForm(
  props: ParentProps<{
    /** Whose table it is, for the draft. */
    owner: string;
    files: GameFiles;
    game: Game;
    target: PasteTarget;
    onTake: (pasted: Pasted) => unknown;
  }>,
): JSX.Element {
  const { owner, files, game, target } = untrack(() => ({
    owner: props.owner,
    files: props.files,
    game: props.game,
    target: props.target,
  }));
  const old = tableToPaste(files, game, target);
  const key = ['paste', owner, target.file, target.part, target.zone].join('.');
  const [typed, setTyped, clear] = createDraft<Typed>(key, SCHEMA, { text: '', anew: false, status: '' });
  const change = (part: Partial<Typed>): void => setTyped({ ...typed(), ...part });
  const read = ({ text, anew, dice, status }: Typed): Pasted =>
    pasteTable(files, game, target, text, { anew, dice, status: numberWithin(status, { min: 0, max: 99 }) });
  const [settled, setSettled] = createSignal(untrack(typed));
  createEffect(() => {
    const now = typed();
    const timer = setTimeout(() => setSettled(now), PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  });
  const result = createMemo((): { pasted?: Pasted; faults?: string[]; code?: string } => {
    try {
      return settled().text.trim() === '' ? {} : { pasted: read(settled()) };
    } catch (error) {
      return {
        faults: messageOf(error).split('\n'),
        ...(error instanceof InputError && { code: error.code }),
      };
    }
  });
  const isBlank = old.rows.length === 0;
  const isRoll = target.part === undefined && contentOf(files, target.file)?.kind !== undefined;
  const isFirstOfZone =
    target.zone !== undefined && !game.weather.tables.some(({ zone }) => zone === target.zone);
  const canRenew = !isBlank && !isFirstOfZone && !/^(series\/|plain\/|weather-)/.test(target.file);
  const take = async (): Promise<void> => {
    const seen = typed() === settled();
    setSettled(typed());
    const { pasted } = result();
    if (typed().text.trim() === '') throw new InputError('empty', 'Paste the table first.');
    // What is taken has been shown, and a fault shows by itself.
    if (!pasted || !seen) return;
    await props.onTake(pasted);
    clear();
  };
  return (
    <div class="card paste">
      <Form submit="Take this table" onSubmit={take}>
        <TextField
          label="The table, as text"
          multiline
          placeholder={exampleOf(files, game, target, old)}
          hint={`From a spreadsheet, a PDF or a message: the heads, and under them ${isBlank ? 'the rows' : 'all the rows or only some'}.`}
          value={typed().text}
          onInput={(text) => change({ text })}
        />
        <Show when={canRenew}>
          <Toggle
            label="Replace the whole table, heads and all"
            checked={typed().anew}
            onChange={(anew) => change({ anew })}
          />
        </Show>
        <Show when={isRoll && (isBlank || typed().anew)}>
          <div class="fields">
            <Select<string | undefined>
              label="Dice"
              options={DICE}
              value={typed().dice}
              onChange={(dice) => change({ dice })}
            />
            <Show when={result().code === 'needs-status' || typed().status !== ''}>
              <TextField
                label="Supply status"
                inputMode="numeric"
                hint="0 to 99. Paste the status table afterwards if it changes."
                value={typed().status}
                onInput={(status) => change({ status })}
              />
            </Show>
          </div>
        </Show>
        <Show when={result().faults}>
          {(faults) => (
            <Notice tone="error">
              <For each={faults()}>{(fault) => <p class="user-text">{fault}</p>}</For>
            </Notice>
          )}
        </Show>
        <Show when={result().pasted}>
          {(pasted) => (
            <>
              <PastePreview pasted={pasted()} />
              {props.children}
            </>
          )}
        </Show>
      </Form>
    </div>
  );
}
