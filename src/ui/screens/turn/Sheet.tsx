import { createEffect, createMemo, createSignal, on, Show, Suspense, untrack, type JSX } from 'solid-js';
import { changesOn } from '../../../campaign/changes.ts';
import { recordOf, SEQUENCE } from '../../../campaign/state.ts';
import { openRow, type LiveCampaign } from '../../game/campaign.ts';
import { GameProvider } from '../../game/GameContext.tsx';
import { lazy } from '../../parts/lazy.ts';
import { useQuery } from '../../parts/query.ts';
import { ActionBar } from './ActionBar.tsx';
import { SheetContext, type Onward, type SheetState } from './context.ts';
import { NoteCard } from './NoteCard.tsx';
import { PlainSheet } from './SheetParts.tsx';
import { TurnHeader } from './TurnHeader.tsx';

const SequenceSheet = lazy(() => import('./sequence/SequenceSheet.tsx'));
const LastTime = lazy(() => import('./LastTime.tsx'));
const NoteDialog = lazy(() => import('./dialogs/NoteDialog.tsx'));
const Finished = lazy(() => import('./Finished.tsx'));

/** A break of this length ends an evening. */
const BREAK_MS = 3 * 60 * 60 * 1000;

export function Sheet(props: { live: LiveCampaign }): JSX.Element {
  const live = untrack(() => props.live);
  const query = useQuery();
  const record = createMemo(() => recordOf(live.state(), query.get('turn') ?? '') ?? live.state().current);
  const turn = createMemo(() => record().turn);
  // A played turn is drawn with the tables that it was played by.
  const shown = createMemo(record, undefined, { equals: (a, b) => a.turn === b.turn && a.game === b.game });
  const editable = createMemo(() => !record().closed);
  const changes = createMemo(() => changesOn(live.state(), record()));
  const [onward, setOnward] = createSignal<Onward>();
  const sheet: SheetState = {
    live,
    campaign: live.state,
    record,
    turn,
    editable,
    changes,
    onward,
    setOnward,
    draftKey: (form) => `${form}.${live.snapshot().journal.id}.${turn()}`,
    act: (command) => void live.act(command),
  };
  // The turn whose note is being written. Its dialog stays open when another tab ends that turn.
  const [noting, setNoting] = createSignal<string>();
  createEffect(on([turn, editable], () => window.scrollTo(0, 0), { defer: true }));
  // An address that names the open turn would hold the sheet there when the turn ends.
  createEffect(
    () =>
      query.get('turn') !== undefined && record() === live.state().current && query.set({ turn: undefined }),
  );
  // An undo or a redo brings the turn that it changed into view.
  const latest = createMemo(() => live.snapshot().replay.checked.at(-1)?.event);
  createEffect(
    on(
      latest,
      (step) => {
        if (step?.type !== 'undo' && step?.type !== 'redo') return;
        const moved = live.snapshot().replay.checked[step.tap - 1]?.event;
        query.set({ turn: moved?.type === 'note' ? moved.turn : undefined });
      },
      { defer: true },
    ),
  );
  // As the sheet found it: were the first tap to take "Last time" away, the page would move under the finger.
  const leftAt = createMemo((first?: number) => first ?? openRow()?.changedAt);
  const leftOn = untrack(() => live.state().current.turn);
  const openedAt = Date.now();
  const isReturn = (): boolean =>
    editable() && turn() === leftOn && openedAt - (leftAt() ?? openedAt) > BREAK_MS;
  const Foot = (): JSX.Element => <NoteCard onEdit={() => setNoting(turn())} />;
  return (
    <SheetContext.Provider value={sheet}>
      <div class="page">
        <TurnHeader />
        <Show when={record() === live.state().current && !editable()}>
          <Suspense>
            <Finished />
          </Suspense>
        </Show>
        {/* Keyed, so that no open dialog or half-typed number passes from one turn to another. */}
        <Show when={shown()} keyed>
          {({ game }) => (
            <GameProvider value={game}>
              <Suspense>
                <Show when={isReturn()}>
                  <LastTime />
                </Show>
                <Show
                  when={record().settings.extras.includes(SEQUENCE)}
                  fallback={<PlainSheet foot={<Foot />} />}
                >
                  <SequenceSheet foot={<Foot />} />
                </Show>
              </Suspense>
            </GameProvider>
          )}
        </Show>
        <ActionBar />
        <Suspense>
          <Show when={noting()} keyed>
            {(noted) => <NoteDialog turn={noted} onClose={() => setNoting(undefined)} />}
          </Show>
        </Suspense>
      </div>
    </SheetContext.Provider>
  );
}
