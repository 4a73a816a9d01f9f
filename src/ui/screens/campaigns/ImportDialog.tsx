import { createSignal, For, onMount, Show, untrack, useContext, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import { Segmented, type Option } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Notice } from '../../parts/Page.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { createTask } from '../../parts/task.ts';
import { announce } from '../../parts/Toast.tsx';
import type { Salvage } from './examine.ts';
import { MergePreview } from './MergePreview.tsx';
import { readOffers, storeOffers, type Offer, type Reading } from './offers.ts';
import type { Choice } from './relatives.ts';
import { SalvageButton } from './SalvageButton.tsx';

const SKIP: Option<Choice> = { value: 'skip', label: 'Skip' };
const FOR_NEW: readonly Option<Choice>[] = [{ value: 'add', label: 'Add' }, SKIP];
const FOR_RELATED: readonly Option<Choice>[] = [
  { value: 'add', label: 'Add as a copy' },
  { value: 'replace', label: 'Replace' },
  SKIP,
];

const FOR_MERGING: readonly Option<Choice>[] = [{ value: 'merge', label: 'Merge' }, ...FOR_RELATED];

const Refusal = (props: { causes: readonly string[]; outcome?: string }): JSX.Element => (
  <Notice tone="error">
    <For each={props.causes}>{(cause) => <p class="user-text">{cause}</p>}</For>
    <p>{props.outcome ?? 'Nothing was imported.'}</p>
  </Notice>
);

function Offers(props: { offers: readonly Offer[]; onDone: () => void }): JSX.Element {
  const [choices, setChoices] = createSignal(untrack(() => props.offers.map(({ suggested }) => suggested)));
  const task = createTask();
  const store = async (): Promise<void> => {
    const offered = props.offers.length;
    const names = await storeOffers(props.offers, choices());
    props.onDone();
    announce(`Imported ${names.length === 1 ? `"${names.join()}"` : `${names.length} of ${offered}`}.`);
  };
  return (
    <>
      <ul class="list">
        <For each={props.offers}>
          {({ journal, summary, relation, relative, merger }, i) => (
            <li class="stack tight">
              <div>
                <h3 class="user-text">{journal.name}</h3>
                <small>
                  {summary
                    ? [summary.game, summary.standing].filter(Boolean).join(' · ')
                    : 'A game of your own'}
                </small>
              </div>
              <p class="user-text">{relation}</p>
              <Segmented
                label={`What to do with ${journal.name}`}
                hideLabel
                options={merger ? FOR_MERGING : relative ? FOR_RELATED : FOR_NEW}
                value={choices()[i()]}
                onChange={(choice) => setChoices(choices().with(i(), choice))}
              />
              <Show when={choices()[i()] === 'merge' && merger}>
                {(what) => <MergePreview merger={what()} />}
              </Show>
              <Show when={choices()[i()] === 'replace'}>
                <small>The one here goes to the bin, from which it can be brought back.</small>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Show when={task.error()}>{(cause) => <Refusal causes={[cause()]} />}</Show>
      <div class="action-bar">
        <button
          type="button"
          class="primary"
          aria-busy={task.busy()}
          disabled={choices().every((choice) => choice === 'skip')}
          onClick={() => task.run(store)}
        >
          Import
        </button>
      </div>
    </>
  );
}

/** What is whole and what can be rescued are taken one by one, and the dialog stays until neither is left. */
function Contents(props: { reading: Reading; onDone: () => void }): JSX.Element {
  const { offers, faults } = untrack(() => props.reading);
  const [salvages, setSalvages] = createSignal(faults.flatMap(({ salvage }) => salvage ?? []));
  const [imported, setImported] = createSignal(false);
  const onOffer = (): boolean => offers.length > 0 && !imported();
  const several = offers.length + faults.length > 1;
  const outcome = (): string | undefined => {
    if (onOffer()) return `The file also holds ${plural(offers.length, 'whole save')}, listed below.`;
    return imported() ? 'What was whole is imported.' : undefined;
  };
  const closeIfDone = (): void => {
    if (!onOffer() && salvages().length === 0) props.onDone();
  };
  const kept = (salvage: Salvage): void => {
    setSalvages(salvages().filter((one) => one !== salvage));
    closeIfDone();
  };
  const stored = (): void => {
    setImported(true);
    closeIfDone();
  };
  return (
    <>
      <Show when={faults.length > 0}>
        <Refusal causes={faults.map(({ cause }) => cause)} outcome={outcome()} />
      </Show>
      <For each={salvages()}>
        {(salvage) => (
          <div class="stack tight">
            <Show when={several}>
              <h3 class="user-text">{salvage.journal.name}</h3>
            </Show>
            <SalvageButton salvage={salvage} onDone={() => kept(salvage)} />
          </div>
        )}
      </For>
      <Show when={onOffer()}>
        <Offers offers={offers} onDone={stored} />
      </Show>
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
      <Show when={reading()} keyed fallback={<p role="status">Checking the file…</p>}>
        {(read) => <Contents reading={read} onDone={props.onClose} />}
      </Show>
    </Dialog>
  );
}
