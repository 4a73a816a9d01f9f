import { Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { unique } from '../../../kernel/lists.ts';
import {
  entryForm,
  formEdits,
  formOf,
  strikeEdits,
  type EntryForm,
} from '../../../ocs/arrivals/correcting/entry-form.ts';
import { originOf } from '../../../ocs/arrivals/correcting/late.ts';
import { writtenEntries, type Written } from '../../../ocs/arrivals/correcting/written.ts';
import type { EntryKind } from '../../../ocs/arrivals/schedule.ts';
import { placementText, setsText } from '../../../ocs/arrivals/words.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { optionsOf, Select, Toggle, type Option } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { Disclosure, Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { CounterLines } from './CounterLines.tsx';
import { draftKey, NEW_WORDS, type EditorProps } from './editor.ts';

const KINDS: readonly Option<EntryKind>[] = [
  { value: 'arrive', label: 'Arrive' },
  { value: 'remove', label: 'Remove' },
  { value: 'transfer', label: 'Transfer' },
  { value: 'exchange', label: 'Exchange' },
  { value: 'pool-add', label: 'Add to pool' },
  { value: 'pool-release', label: 'Release from pool' },
  { value: 'convert', label: 'Convert to repls' },
  { value: 'rebuild', label: 'Free rebuild' },
  { value: 'reorganise', label: 'Reorganise' },
];

function Fields(props: EditorProps & { old?: Written | undefined }): JSX.Element {
  const { tables, old } = untrack(() => ({ ...props }));
  const { game } = tables;
  const query = useQuery();
  const open = (): string => props.live.state().current.turn;
  const first = formOf(tables, game.turns.find((turn) => turn === query.get('date')) ?? untrack(open), old);
  const [form, setForm, clear] = createDraft(
    () =>
      draftKey(
        props.live.snapshot().journal.id,
        tables,
        `${old?.entry.id ?? first.turn}.${tables.earlier.length}`,
      ),
    v.object({ ...entryForm.entries, why: v.string() }),
    { ...first, lines: old ? first.lines : [{ text: '', numbers: [], enters: false }], why: '' },
  );
  const set = (fields: Partial<EntryForm & { why: string }>): void => setForm({ ...form(), ...fields });
  const hasSets = game.mapSets.length > 1;
  const kinds = KINDS.filter(({ value }) =>
    value === 'transfer' ? hasSets : value !== 'reorganise' || first.kind === value,
  );
  const ids = game.mapSets.map(({ id }) => id);
  const places = (): Option<string>[] =>
    (form().kind === 'transfer' ? ids : unique([...ids, first.on, 'any'])).map((value) => ({
      value,
      label: value === 'any' ? 'Any' : setsText(game, value.split(','), 'or'),
    }));
  const setKind = (kind: EntryKind): void =>
    set({ kind, on: kind === 'transfer' && !ids.includes(form().on) ? ids[0] : form().on });
  const send = async (edits: readonly Edit[]): Promise<void> => {
    await props.save(edits, form().why, form().turn);
    clear();
  };
  const edits = (): Edit[] => formEdits(tables, v.parse(entryForm, form()), old);
  const isPlayed = (): boolean =>
    props.live.state().records.some(({ turn, closed }) => closed && [first.turn, form().turn].includes(turn));
  return (
    <div class="card">
      <Form
        submit={old ? 'Save the correction' : 'Add the entry'}
        onSubmit={() => send(edits())}
        others={[
          old && {
            label: 'Strike the whole entry',
            class: 'danger',
            ignoresFields: true,
            work: () => send(strikeEdits(tables, old)),
          },
          { label: 'Cancel', ignoresFields: true, work: () => send([]) },
        ]}
      >
        <div class="fields">
          <Select
            label="Turn"
            options={turnOptions(game.turns)}
            value={form().turn}
            onChange={(turn) => set({ turn })}
          />
          <Select label="Kind" options={kinds} value={form().kind} onChange={setKind} />
          <Show when={hasSets}>
            <Select
              label={form().kind === 'transfer' ? 'From' : 'Map set'}
              options={places()}
              value={form().on}
              onChange={(on) => set({ on })}
            />
          </Show>
          <Show when={form().kind === 'transfer'}>
            <Select
              label="To"
              options={optionsOf(game.mapSets)}
              value={form().to}
              onChange={(to) => set({ to })}
            />
          </Show>
        </div>
        <Show
          when={form().kind === 'exchange'}
          fallback={
            <CounterLines title="Counters" lines={form().lines} onChange={(lines) => set({ lines })} />
          }
        >
          <CounterLines
            title="Take off"
            enters={false}
            lines={form().lines}
            onChange={(lines) => set({ lines })}
          />
          <CounterLines
            title="Put in its place"
            enters
            lines={form().lines}
            onChange={(lines) => set({ lines })}
          />
        </Show>
        <Disclosure summary="Place, note and new types">
          <TextField
            label="Place"
            placeholder={old?.entry.place ? placementText(game, old.entry.place) : 'Entry B or C'}
            value={form().place}
            onInput={(place) => set({ place })}
          />
          <TextField label="Note" value={form().note} onInput={(note) => set({ note })} />
          <Toggle {...NEW_WORDS} checked={form().newWords} onChange={(newWords) => set({ newWords })} />
        </Disclosure>
        <TextField
          label="Reason (optional)"
          placeholder="Errata, page 2"
          value={form().why}
          onInput={(why) => set({ why })}
        />
        <Show when={isPlayed()}>
          <Notice>
            That turn is played, and stands. Counters that this adds or strikes go on the open turn’s
            checklist.
          </Notice>
        </Show>
      </Form>
    </div>
  );
}

/** The entry that the address names, or a new one. */
export function EntryEditor(props: EditorProps): JSX.Element {
  const query = useQuery();
  const old = (): Written | undefined =>
    writtenEntries(props.tables).find(({ entry }) => entry.id === originOf(query.get('entry') ?? ''));
  return (
    <Show when={query.get('entry') ?? query.get('date')} keyed>
      {(named) => (
        <Show
          when={named !== query.get('entry') || old()}
          fallback={
            <Notice>
              <p>
                This entry is not in the order of arrival. If you struck it, take that back in the{' '}
                <a href="#/tables/corrections">list of corrections</a>.
              </p>
            </Notice>
          }
        >
          <Fields {...props} old={old()} />
        </Show>
      )}
    </Show>
  );
}
