import { createSignal, Index, Show, type JSX } from 'solid-js';
import { Icon } from '../../../ui/parts/Icon.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { PromptDialog } from '../../../ui/parts/PromptDialog.tsx';
import { tables } from '../pbdyo.table.ts';
import { record } from '../rules/commands.ts';
import { sheetFacts, sheetParts } from '../words/sheet.ts';
import type { ForceProps } from './props.ts';
import { Budget, Problems } from './Status.tsx';

/** The whole force on one page, for the table and the printer. */
export function Sheet(props: ForceProps): JSX.Element {
  const [editing, setEditing] = createSignal(false);
  const notes = (): string => props.force.roster.options.notes;
  return (
    <div class="stack pbdyo-sheet">
      <header class="row spread">
        <h2 class="user-text">{props.live.snapshot().journal.name}</h2>
        <button type="button" class="primary no-print" onClick={() => window.print()}>
          <Icon name="print" /> Print
        </button>
      </header>
      <div>
        <Index each={sheetFacts(props.force)}>{(fact) => <p>{fact()}</p>}</Index>
      </div>
      <Problems force={props.force} />
      <div class="pbdyo-parts">
        <Index each={sheetParts(props.force)}>
          {(part) => (
            <Section title={part().title}>
              <small>{part().note}</small>
              <ul class="list">
                <Index each={part().rows}>
                  {(row) => (
                    <li class="pbdyo-line">
                      <p>
                        <strong>{row().name}</strong>
                        <Index each={row().details}>{(detail) => <small>{detail()}</small>}</Index>
                      </p>
                      <b>{row().value}</b>
                    </li>
                  )}
                </Index>
              </ul>
            </Section>
          )}
        </Index>
        <Section title="Budget">
          <Budget force={props.force} />
        </Section>
        <Section
          title="Secret notes"
          class={notes() === '' ? 'no-print' : ''}
          actions={
            <button type="button" class="quiet" onClick={() => setEditing(true)}>
              Edit notes
            </button>
          }
        >
          <Show
            when={notes()}
            fallback={
              <small>
                For fortified Locations, hidden units, and the squads that ride or carry PF or MOL.
              </small>
            }
          >
            <p class="user-text">{notes()}</p>
          </Show>
        </Section>
      </div>
      <Show when={editing()}>
        <PromptDialog
          draft={`notes.${props.live.snapshot().journal.id}`}
          title="Secret notes"
          label="Notes"
          initial={notes()}
          submit="Save"
          multiline
          onSubmit={(text) =>
            props.live.dispatch(record(tables, { type: 'options', options: { notes: text } }))
          }
          onClose={() => setEditing(false)}
        />
      </Show>
    </div>
  );
}
