import { useNavigate } from '@solidjs/router';
import { createMemo, createSignal, For, Match, Show, Switch, type JSX } from 'solid-js';
import { byId } from '../../../kernel/lists.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { applyEdits } from '../../../ocs/corrections/apply.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import { loadGame } from '../../../ocs/load-game.ts';
import { markedOwn, ownCopy } from '../../../ocs/own-game.ts';
import type { PasteTarget } from '../../../ocs/paste/paste.ts';
import { removalOf } from '../../../ocs/paste/slots.ts';
import { forgetGame, keepGame, ownGame } from '../../game/own-games.ts';
import { slotKey, SlotList, SlotPage } from '../../game/paste/Slots.tsx';
import { attempt } from '../../parts/attempt.ts';
import { ConfirmButton } from '../../parts/Confirm.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { LinkRow } from '../../parts/Links.tsx';
import { Disclosure, Notice, Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { saveFile } from '../../parts/save-file.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { OwnArrivals } from './OwnArrivals.tsx';
import { ScenarioForm } from './ScenarioForm.tsx';

interface Own {
  readonly id: string;
  readonly files: GameFiles;
  readonly game: Game;
}

function Remove(props: { what: string; action: string; work: () => void }): JSX.Element {
  return (
    <ConfirmButton
      class="quiet"
      text={props.action}
      title={`${props.action}?`}
      action={props.action}
      task={() => Promise.resolve().then(props.work)}
    >
      {props.what} Campaigns that you have started keep their own copy.
    </ConfirmButton>
  );
}

function Overview(props: Own & { path: string }): JSX.Element {
  const navigate = useNavigate();
  const [name, setName] = createSignal<string>();
  const save = async (): Promise<void> => {
    const [files, game] = [props.files, props.game];
    const { formatGameFile } = await import('../../../ocs/game-file.ts');
    const saved = await saveFile(game.name, 'yaml', formatGameFile(files));
    if (saved) announce(`Saved as ${saved}.`);
  };
  const forget = (): void => {
    const id = props.id;
    navigate('/games', { replace: true });
    forgetGame(id);
  };
  return (
    <Page title={props.game.name} lead="Tap a table to paste it.">
      <SlotList files={props.files} game={props.game} path={props.path} />
      <Section title="Orders of arrival">
        <ul class="list">
          <For each={props.game.sides}>
            {({ id, name: side, schedule }) => (
              <LinkRow href={`#${props.path}?arrivals=${encodeURIComponent(id)}`}>
                <span>{side} order of arrival</span>
                <Show when={!schedule}>
                  <span class="badge">missing</span>
                </Show>
              </LinkRow>
            )}
          </For>
        </ul>
      </Section>
      <Section
        title="Scenarios"
        actions={
          <a class="button quiet" href={`#${props.path}?scenario=new`}>
            Add a scenario
          </a>
        }
      >
        <ul class="list">
          <For
            each={props.game.scenarios}
            fallback={<li class="muted">None so far. A campaign can also start on any turn.</li>}
          >
            {({ id, name: title, first }) => (
              <LinkRow href={`#${props.path}?scenario=${encodeURIComponent(`=${id}`)}`}>
                <span>{title}</span>
                <small>{turnText(first)}</small>
              </LinkRow>
            )}
          </For>
        </ul>
      </Section>
      <div class="card">
        <Disclosure summary="Rename or delete">
          <Form
            submit="Rename"
            onSubmit={() => keepGame(ownCopy(props.files, name() ?? props.game.name), props.id)}
          >
            <TextField label="Name of the game" value={name() ?? props.game.name} onInput={setName} />
          </Form>
          <Remove action="Delete the game" what="Its tables go from this browser." work={forget} />
        </Disclosure>
      </div>
      <div class="action-bar">
        <TaskButton task={save}>Save as a file</TaskButton>
        <a class="button primary" href={`#/new?game=${props.id}`}>
          New campaign
        </a>
      </div>
    </Page>
  );
}

function Workshop(props: Own): JSX.Element {
  const query = useQuery();
  const navigate = useNavigate();
  const path = (): string => `/games/${props.id}`;
  const keep = (files: GameFiles, said: string): void => {
    const back = path();
    loadGame(files);
    keepGame(markedOwn(props.files, files), props.id);
    navigate(back, { replace: true });
    announce(said);
  };
  const edit = (edits: readonly Edit[], said: string): void => keep(applyEdits(props.files, edits), said);
  const removal = (target: PasteTarget): JSX.Element => {
    const edits = removalOf(props.files, props.game, target);
    return (
      edits.length > 0 && (
        <Remove action="Remove" what="This table goes from the game." work={() => edit(edits, 'Removed.')} />
      )
    );
  };
  return (
    <Switch fallback={<Overview {...props} path={path()} />}>
      <Match when={slotKey(query)} keyed>
        {(_) => (
          <SlotPage
            {...props}
            path={path()}
            owner={props.id}
            query={query}
            lead={props.game.name}
            actions={removal}
            onTake={({ files, after }) => keep(files, `Taken: ${after.title}.`)}
          />
        )}
      </Match>
      <Match when={byId(props.game.sides, query.get('arrivals'))} keyed>
        {(side) => (
          <OwnArrivals
            {...props}
            side={side}
            onTake={(edits) => edit(edits, 'Taken: the order of arrival.')}
          />
        )}
      </Match>
      <Match when={query.get('scenario')} keyed>
        {(which) => {
          const scenario = props.game.scenarios.find(({ id }) => `=${id}` === which);
          const strike = (id: string): void => edit([{ op: 'scenario', id, scenario: null }], 'Removed.');
          return (
            <Page
              title={scenario?.name ?? 'New scenario'}
              lead={props.game.name}
              actions={
                scenario && (
                  <Remove
                    action="Remove"
                    what="This scenario goes from the game."
                    work={() => strike(scenario.id)}
                  />
                )
              }
            >
              <ScenarioForm
                owner={props.id}
                files={props.files}
                game={props.game}
                scenario={scenario}
                onSave={(one) => edit([one], 'The scenario is saved.')}
              />
            </Page>
          );
        }}
      </Match>
    </Switch>
  );
}

/** One of the player's own games: its tables and scenarios. */
export default function OwnGame(props: { id: string }): JSX.Element {
  const own = createMemo(() => {
    const [id, files] = [props.id, ownGame(props.id)];
    return files && attempt((): Own => ({ id, files, game: loadGame(files) }));
  });
  return (
    <Show
      when={own()?.value}
      keyed
      fallback={
        <Page title="Your own game">
          <Notice tone="error">
            <p class="user-text">{own()?.error ?? 'This browser has no such game.'}</p>
            <a href="#/games">All games</a>
          </Notice>
        </Page>
      }
    >
      {(loaded) => <Workshop {...loaded} />}
    </Show>
  );
}
