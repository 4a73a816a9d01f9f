import { createResource, For, Show, untrack, type JSX } from 'solid-js';
import { correctAll } from '../../../campaign/corrections/commands.ts';
import {
  previewErrata,
  readErrata,
  takenOf,
  type ErratumPreview,
} from '../../../campaign/corrections/errata.ts';
import { correctionDetails, correctionTitle } from '../../../campaign/corrections/words.ts';
import { whenReady } from '../../../kernel/errors.ts';
import { plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { MOST_BYTES } from '../../../ocs/game-file.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Form } from '../../parts/Form.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Notice } from '../../parts/Page.tsx';
import { announce } from '../../parts/Toast.tsx';

function Previews(props: { all: readonly ErratumPreview[] }): JSX.Element {
  const had = (): number =>
    props.all.filter(({ changed, fault }) => changed.length === 0 && fault === undefined).length;
  return (
    <>
      <ul class="list">
        <For each={takenOf(props.all)}>
          {(one) => (
            <li class="tables-correction">
              <div class="stack tight">
                <strong>{correctionTitle(one)}</strong>
                <For each={correctionDetails(one)}>{(line) => <small>{line}</small>}</For>
              </div>
            </li>
          )}
        </For>
      </ul>
      <For each={props.all.flatMap(({ fault }) => fault ?? [])}>
        {(fault) => (
          <Notice tone="warn">One does not fit this campaign's tables, and is left out. {fault}</Notice>
        )}
      </For>
      <Show when={had() > 0}>
        <p class="muted">The tables already have {plural(had(), 'correction')} of this set.</p>
      </Show>
    </>
  );
}

/** What an errata set would change, before it does. */
export default function ErrataDialog(props: {
  live: LiveCampaign;
  file: File;
  onClose: () => void;
}): JSX.Element {
  const { live, file, onClose } = untrack(() => ({ ...props }));
  const campaign = untrack(live.state);
  const { turn } = campaign.current;
  const [previews] = createResource(async () => {
    // One byte past the limit is enough to have it refused.
    const drafts = readErrata(
      new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()),
      campaign.game,
    );
    return whenReady(() => previewErrata(campaign, drafts));
  });
  const taken = (): ErratumPreview[] => takenOf(previews() ?? []);
  const apply = async (): Promise<void> => {
    const drafts = taken();
    await live.dispatch(correctAll(turn, drafts));
    announce(`${plural(drafts.length, 'correction')} made, from ${turnText(turn)} on.`);
    onClose();
  };
  return (
    <Dialog title="Apply an errata set" onClose={props.onClose}>
      <Loading text={`Reading ${file.name}…`}>
        <Previews all={previews() ?? []} />
        <Show when={taken().length > 0} fallback={<p>There is nothing to change.</p>}>
          <Form submit={`Make ${plural(taken().length, 'correction')}`} onSubmit={apply}>
            <small>They hold from {turnText(turn)} on. Played turns stand.</small>
          </Form>
        </Show>
      </Loading>
    </Dialog>
  );
}
