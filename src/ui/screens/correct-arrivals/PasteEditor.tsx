import { createSignal, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { InputError } from '../../../kernel/errors.ts';
import { plural } from '../../../kernel/text.ts';
import {
  readPasted,
  reminderEdits,
  type Paste,
  type Pasted,
} from '../../../ocs/arrivals/correcting/pasted.ts';
import type { Tables } from '../../../ocs/arrivals/correcting/written.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game } from '../../../ocs/game.ts';
import { Segmented, Toggle } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { Notice } from '../../parts/Page.tsx';
import { createTask } from '../../parts/task.ts';
import { complain } from '../../parts/Toast.tsx';
import { draftKey, NEW_WORDS } from './editor.ts';
import { PastePreview } from './PastePreview.tsx';
import { keyOf, UnreadLines } from './UnreadLines.tsx';

const schema = v.object({
  text: v.string(),
  adds: v.boolean(),
  newWords: v.boolean(),
  kept: v.array(v.string()),
  why: v.string(),
});

const MODES = [
  { value: false, label: 'Replace them' },
  { value: true, label: 'Add to them' },
];

function example({ turns, mapSets }: Game): string {
  const [where = '', remove] =
    mapSets.length > 1 ? [mapSets[0]?.name, `${mapSets[0]?.name ?? ''}—Remove`] : ['Entry A', 'Remove'];
  return `${turnText(turns[0] ?? '')}\n${where}: 20-4-3 Inf Div (45, 95), 2x Truck Points\n${remove}: 8 Corps HQ`;
}

interface PasteProps {
  owner: string;
  /** Only a campaign has one, and a log that takes a reason. */
  openTurn?: Turn;
  tables: Tables;
  /** The game with these edits. */
  preview: (edits: readonly Edit[]) => Game | Promise<Game>;
  save: (edits: readonly Edit[], why: string, turn: Turn) => Promise<void> | void;
}

export function PasteEditor(props: PasteProps): JSX.Element {
  const blank = { text: '', adds: false, newWords: false, kept: [], why: '' };
  const [draft, setDraft, clear] = createDraft(
    () => draftKey(props.owner, props.tables, 'paste'),
    schema,
    blank,
  );
  const [result, setResult] = createSignal<Pasted & { readonly game: Game }>();
  const mending = createTask(complain);
  const read = async (): Promise<void> => {
    if (!draft().text.trim()) throw new InputError('empty', 'Paste the text first.');
    const pasted = readPasted(props.tables, draft());
    setResult({ ...pasted, game: await props.preview(pasted.edits) });
  };
  const change = (fields: Partial<Paste>): void => {
    setDraft({ ...draft(), ...fields });
    setResult(undefined);
  };
  const mend = (text: string): void => {
    setDraft({ ...draft(), text });
    mending.run(read);
  };
  const use = async ({ edits, unread, turns }: Pasted): Promise<void> => {
    const kept = unread.filter((line) => draft().kept.includes(keyOf(line)));
    const turn = edits.find((edit) => edit.op === 'entry')?.turn ?? turns[0] ?? '';
    await props.save([...edits, ...reminderEdits(props.tables, kept)], draft().why, turn);
    clear();
  };
  const left = ({ unread }: Pasted): number =>
    unread.filter((line) => !line.isAbove && !draft().kept.includes(keyOf(line))).length;
  const isPlayed = ({ edits }: Pasted): boolean =>
    edits.some((edit) => edit.op === 'entry' && edit.turn < (props.openTurn ?? ''));
  return (
    <>
      <div class="card paste-arrivals">
        <Form submit="Read it" onSubmit={read}>
          <TextField
            label={`${props.tables.side.name} order of arrival, as printed`}
            multiline
            placeholder={example(props.tables.game)}
            hint="All of it, or some turns with their dates. Wrapped lines are fine."
            value={draft().text}
            onInput={(text) => change({ text })}
          />
          <Show when={props.tables.side.schedule}>
            <Segmented
              label="The entries that these turns have"
              options={MODES}
              value={draft().adds}
              onChange={(adds) => change({ adds })}
            />
            <Toggle {...NEW_WORDS} checked={draft().newWords} onChange={(newWords) => change({ newWords })} />
          </Show>
        </Form>
      </div>
      <Show when={result()}>
        {(pasted) => (
          <>
            <p class="sr-only" role="status">
              {plural(pasted().turns.length, 'turn')} read; {plural(pasted().unread.length, 'line')} not read.
            </p>
            <Show when={pasted().unread.length > 0}>
              <UnreadLines
                unread={pasted().unread}
                text={draft().text}
                kept={draft().kept}
                onKeep={(kept) => setDraft({ ...draft(), kept })}
                onMend={mend}
              />
            </Show>
            <PastePreview
              before={props.tables.game}
              after={pasted().game}
              side={props.tables.side.id}
              turns={pasted().turns}
            />
            <Show when={pasted().turns.length > 0}>
              <div class="card">
                <Form
                  submit={
                    left(pasted()) > 0 ? `Use it without ${plural(left(pasted()), 'unread line')}` : 'Use it'
                  }
                  onSubmit={() => use(pasted())}
                >
                  <Show when={props.tables.side.schedule && isPlayed(pasted())}>
                    <Notice>
                      Played turns stand. Counters that this adds to them or strikes go on the open turn’s
                      checklist.
                    </Notice>
                  </Show>
                  <Show when={props.openTurn}>
                    <TextField
                      label="Reason (optional)"
                      placeholder="My booklet"
                      value={draft().why}
                      onInput={(why) => setDraft({ ...draft(), why })}
                    />
                  </Show>
                </Form>
              </div>
            </Show>
          </>
        )}
      </Show>
    </>
  );
}
