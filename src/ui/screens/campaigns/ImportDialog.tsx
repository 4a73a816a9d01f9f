import { createSignal, For, Match, onMount, Show, Switch, untrack, useContext, type JSX } from 'solid-js';
import { messageOf } from '../../../kernel/errors.ts';
import { importJournals } from '../../../storage/manage.ts';
import { Segmented, type Option } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Notice } from '../../parts/Page.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { db } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { importsOf, readOffers, type Choice, type Offer, type Reading } from './offers.ts';
import { SalvageButton } from './SalvageButton.tsx';

const SKIP: Option<Choice> = { value: 'skip', label: 'Skip' };
const FOR_NEW: readonly Option<Choice>[] = [{ value: 'add', label: 'Add' }, SKIP];
const FOR_RELATED: readonly Option<Choice>[] = [
  { value: 'add', label: 'Add as a copy' },
  { value: 'replace', label: 'Replace' },
  SKIP,
];

const Refusal = (props: { cause: string }): JSX.Element => (
  <Notice tone="error">
    <p>{props.cause}</p>
    <p>Nothing was imported.</p>
  </Notice>
);

function Offers(props: { offers: readonly Offer[]; onDone: () => void }): JSX.Element {
  const [choices, setChoices] = createSignal(untrack(() => props.offers.map(({ suggested }) => suggested)));
  const [error, setError] = createSignal<string>();
  const store = async (): Promise<void> => {
    const imports = importsOf(props.offers, choices());
    try {
      await importJournals(db, imports);
    } catch (cause) {
      return void setError(messageOf(cause));
    }
    props.onDone();
    announce(
      `Imported ${imports.length === 1 ? `"${imports[0]?.journal.name ?? ''}"` : `${imports.length} of ${props.offers.length}`}.`,
    );
  };
  return (
    <>
      <ul class="list">
        <For each={props.offers}>
          {({ journal, standing, relation, relative }, i) => (
            <li class="stack tight">
              <div>
                <h3 class="user-text">{journal.name}</h3>
                <small>{standing}</small>
              </div>
              <p class="user-text">{relation}</p>
              <Segmented
                label={`What to do with ${journal.name}`}
                hideLabel
                options={relative ? FOR_RELATED : FOR_NEW}
                value={choices()[i()]}
                onChange={(choice) => setChoices(choices().with(i(), choice))}
              />
              <Show when={choices()[i()] === 'replace'}>
                <small>The one here goes to the bin, from which it can be brought back.</small>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Show when={error()}>{(cause) => <Refusal cause={cause()} />}</Show>
      <div class="action-bar">
        <TaskButton class="primary" disabled={choices().every((choice) => choice === 'skip')} task={store}>
          Import
        </TaskButton>
      </div>
    </>
  );
}

export function ImportDialog(props: { file: File; onClose: () => void }): JSX.Element {
  const { aidKinds } = useContext(RegistryContext);
  const [reading, setReading] = createSignal<Reading>();
  onMount(() => void readOffers(props.file, aidKinds).then(setReading));
  return (
    <Dialog title="Import" onClose={props.onClose}>
      <small class="user-text">{props.file.name}</small>
      <Switch fallback={<p role="status">Checking the file…</p>}>
        <Match when={reading()?.offers} keyed>
          {(offers) => <Offers offers={offers} onDone={props.onClose} />}
        </Match>
        <Match when={reading()?.fault}>
          {(fault) => (
            <>
              <Refusal cause={fault().cause} />
              <Show when={fault().salvage}>
                {(salvage) => <SalvageButton salvage={salvage()} onDone={props.onClose} />}
              </Show>
            </>
          )}
        </Match>
      </Switch>
    </Dialog>
  );
}
