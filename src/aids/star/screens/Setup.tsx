import { createSignal, For, Show, type JSX } from 'solid-js';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { IconButton } from '../../../ui/parts/Icon.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { agreeSides } from '../rules/commands.ts';
import { SEATS, type Terms } from '../rules/events.ts';
import { playersBySide, type Situation } from '../rules/setup.ts';
import { Boards } from './Boards.tsx';
import { Chits } from './Chits.tsx';
import { Contest } from './Contest.tsx';
import type { MatchProps, SituationProps } from './props.ts';
import { ScenarioCard } from './ScenarioCard.tsx';
import { TakenBack } from './TakenBack.tsx';
import { TermsForm } from './TermsForm.tsx';

function Sides(props: MatchProps & { terms: Terms }): JSX.Element {
  const [editing, setEditing] = createSignal(false);
  const axis = (): string | undefined => playersBySide(props.live.state())?.axis.name;
  return (
    <Section
      title="Sides"
      actions={<IconButton icon="edit" label="Change players and options" onClick={() => setEditing(true)} />}
    >
      <Show
        when={props.live.state().agreedAxis === undefined}
        fallback={<strong class="user-text">{axis()} plays the Axis, as agreed.</strong>}
      >
        <Contest live={props.live} terms={props.terms} contest="sides" />
      </Show>
      <Show when={axis() === undefined}>
        <Disclosure summary="If the sides are already settled">
          <For each={SEATS}>
            {(seat) => (
              <button type="button" class="user-text" onClick={() => void props.live.act(agreeSides(seat))}>
                {props.terms.players[seat].name} takes the Axis
              </button>
            )}
          </For>
        </Disclosure>
      </Show>
      <Show when={editing()}>
        <Dialog title="Players and options" onClose={() => setEditing(false)}>
          <TermsForm live={props.live} submit="Save" onDone={() => setEditing(false)} />
        </Dialog>
      </Show>
    </Section>
  );
}

function Start(props: SituationProps & { onBuy: () => void }): JSX.Element {
  return (
    <Section title="To start play">
      <ol class="star-points">
        <For each={props.situation.scenario.start}>{(step) => <li>{step}</li>}</For>
      </ol>
      <Show when={props.situation.scenario.contests.includes('first')}>
        <Contest live={props.live} terms={props.situation.terms} contest="first" />
      </Show>
      <button type="button" class="primary no-print" onClick={() => props.onBuy()}>
        Buy forces
      </button>
    </Section>
  );
}

/** The steps before play. Each appears when the one before it is settled. */
export function Setup(props: MatchProps & { situation?: Situation; onBuy: () => void }): JSX.Element {
  return (
    <div class="columns">
      <Show
        when={props.live.state().terms}
        fallback={
          <Section title="Players">
            <TermsForm live={props.live} submit="Start the match" />
          </Section>
        }
      >
        {(terms) => (
          <div class="stack">
            <Sides live={props.live} terms={terms()} />
            <TakenBack live={props.live} secret="chits" />
            <Show when={!props.situation && playersBySide(props.live.state())}>
              {(players) => <Chits live={props.live} players={players()} />}
            </Show>
            <Show when={props.situation}>{(situation) => <ScenarioCard situation={situation()} />}</Show>
          </div>
        )}
      </Show>
      <Show when={props.situation}>
        {(situation) => (
          <div class="stack">
            <Boards live={props.live} situation={situation()} />
            <Start live={props.live} situation={situation()} onBuy={props.onBuy} />
          </div>
        )}
      </Show>
    </div>
  );
}
