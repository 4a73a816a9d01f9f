import { createDeferred, createMemo, For, Index, Show, type JSX } from 'solid-js';
import { sameJson } from '../../../kernel/hash.ts';
import { SOURCE_NOTE, type Sheet } from '../../../ocs/charts/sheet.ts';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { correctedTexts } from '../../../ocs/corrections/marks.ts';
import { Corrected } from '../../game/corrections/Corrected.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';
import { Chances, Working } from '../../parts/Working.tsx';
import { addressOf } from './address.ts';
import { Doubts } from './Doubts.tsx';
import type { Values } from './entry.ts';
import type { Outcome } from './play-sheet.ts';

function WholeResult(props: { outcome: Outcome }): JSX.Element {
  return (
    <Section title="The result">
      <p>{props.outcome.verdict.sentences.join(' ')}</p>
      <For each={props.outcome.verdict.reminders}>{(reminder) => <small>{reminder}</small>}</For>
      <Working lines={props.outcome.verdict.working} />
      <small>
        <Show when={props.outcome.loggedIn} fallback="Not logged: no saved campaign is open.">
          Logged in{' '}
          <a href="#/log" class="user-text">
            {props.outcome.loggedIn}
          </a>
          .
        </Show>
      </small>
    </Section>
  );
}

/** The reasons: the result in full, the table with its cell lit, the working and every chance. */
export function Details(props: { sheet: Sheet; outcome?: Outcome; values: Values }): JSX.Element {
  const game = useGame();
  // It follows a moment after the odds, which a key press should show at once.
  const sheet = createDeferred(() => props.sheet, { timeoutMs: 100 });
  return (
    <>
      <Doubts doubts={sheet().doubts} />
      <Corrected
        texts={correctedTexts(game, (name) => sheet().tables.some(({ grid }) => grid.origin?.table === name))}
      />
      <Show when={props.outcome}>{(outcome) => <WholeResult outcome={outcome()} />}</Show>
      <Index each={sheet().tables}>
        {(table) => {
          const grid = createMemo(() => table().grid, undefined, { equals: sameJson });
          const lit = (): { row?: string; column?: string } =>
            props.outcome?.verdict.cells.find((cell) => cell.table === table().id) ?? {
              column: table().column,
            };
          return (
            <Section title={`${table().grid.title} table`}>
              <GridTable grid={grid()} lit={lit()} />
            </Section>
          );
        }}
      </Index>
      <div class="columns">
        <Show when={sheet().working.length > 0}>
          <Section title="Working">
            <Working lines={sheet().working} />
          </Section>
        </Show>
        <Index each={sheet().lists}>
          {(list) => (
            <Section title={list().title}>
              <Chances chances={list().chances} />
              <small>{list().note}</small>
            </Section>
          )}
        </Index>
      </div>
      <div class="row">
        <DialogButton class="quiet" text="Link to this">
          {(close) => (
            <Dialog title="Link to this" onClose={close}>
              <input
                aria-label="Address"
                readOnly
                autofocus
                value={addressOf(props.values)}
                onFocus={(event) => event.currentTarget.select()}
              />
              <small>It shows your opponent the same inputs and chances.</small>
            </Dialog>
          )}
        </DialogButton>
      </div>
      <small>{SOURCE_NOTE}</small>
    </>
  );
}
