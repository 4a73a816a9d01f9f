import { useNavigate } from '@solidjs/router';
import { createResource, createSignal, Show, type JSX } from 'solid-js';
import { InputError } from '../../../kernel/errors.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { GameFiles } from '../../../ocs/game.ts';
import { editsBetween } from '../../../ocs/paste/edits.ts';
import type { Pasted } from '../../../ocs/paste/paste.ts';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { dispatchEdits, filesInForce, previewEdits } from '../../game/corrections/correct.ts';
import { useGame } from '../../game/GameContext.tsx';
import { slotKey, SlotList, SlotPage } from '../../game/paste/Slots.tsx';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { announce } from '../../parts/Toast.tsx';

const PATH = '/paste';

function Pasting(props: { live: LiveCampaign; files: GameFiles }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const navigate = useNavigate();
  const [why, setWhy] = createSignal('');
  const lead = (): string =>
    `It holds in this campaign from ${turnText(props.live.state().current.turn)} on. Played turns stand.`;
  const take = async ({ files, after }: Pasted): Promise<void> => {
    // A correction draws the screen afresh, so nothing of this one is read after it.
    const [live, edits] = [props.live, editsBetween(props.files, files)];
    const { changed } = await previewEdits(live, edits);
    if (changed.length === 0) throw new InputError('no-change', 'The table says this already.');
    await dispatchEdits(live, edits, why());
    navigate('/', { replace: true });
    announce(`Taken: ${after.title}.`);
  };
  return (
    <Show
      when={slotKey(query)}
      keyed
      fallback={
        <Page title="Paste a table" lead={lead()}>
          <SlotList files={props.files} game={game} path={PATH} />
        </Page>
      }
    >
      {(_) => (
        <SlotPage
          files={props.files}
          game={game}
          path={PATH}
          owner={props.live.snapshot().journal.id}
          query={query}
          lead={lead()}
          onTake={take}
        >
          <TextField label="Reason (optional)" value={why()} onInput={setWhy} />
        </SlotPage>
      )}
    </Show>
  );
}

export default function Paste(): JSX.Element {
  const game = useGame();
  const [files] = createResource(() => filesInForce(game));
  return (
    <Show
      when={openCampaign()}
      keyed
      fallback={
        <Page title="Paste a table">
          <WithCampaign>{() => null}</WithCampaign>
          <p>
            Or paste tables into <a href="#/games">a game of your own</a>.
          </p>
        </Page>
      }
    >
      {(live) => (
        <Show when={files()} keyed>
          {(loaded) => <Pasting live={live} files={loaded} />}
        </Show>
      )}
    </Show>
  );
}
