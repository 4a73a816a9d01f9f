import { useNavigate } from '@solidjs/router';
import { createResource, Show, type JSX } from 'solid-js';
import { arrivalTables } from '../../../campaign/corrections/arrival-tables.ts';
import { whenReady } from '../../../kernel/errors.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game } from '../../../ocs/game.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { dispatchEdits, previewEdits } from '../../game/corrections/correct.ts';
import { useGame } from '../../game/GameContext.tsx';
import { SideSwitch, useChosenSide } from '../../game/side-switch.tsx';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { announce } from '../../parts/Toast.tsx';
import { EntryEditor } from './EntryEditor.tsx';
import { PasteEditor } from './PasteEditor.tsx';
import './correct-arrivals.css';

function Editors(props: { live: LiveCampaign; pasting: boolean }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const navigate = useNavigate();
  const side = useChosenSide(() => game.sides);
  const [tables] = createResource(
    () => side() && { id: side()?.id ?? '', campaign: props.live.state() },
    ({ id, campaign }) => whenReady(() => arrivalTables(campaign, id)),
  );
  const preview = async (edits: readonly Edit[]): Promise<Game> =>
    (await previewEdits(props.live, edits)).game;
  const save = async (edits: readonly Edit[], why: string, turn: Turn): Promise<void> => {
    // A correction draws the screen afresh, so nothing of this one is read after it.
    const live = props.live;
    const { records, current } = live.state();
    const isPlayed = edits.length > 0 && records.some((record) => record.turn === turn && record.closed);
    const back =
      query.get('from') === 'sheet'
        ? '/'
        : `/arrivals?side=${side()?.id ?? ''}&date=${isPlayed ? current.turn : turn}`;
    const { changed } = await previewEdits(live, edits);
    if (changed.length > 0) await dispatchEdits(live, edits, why);
    navigate(back, { replace: true });
    announce(changed.length > 0 ? 'The order of arrival is corrected.' : 'Nothing was changed.');
  };
  return (
    <Show when={tables()} keyed>
      {(loaded) => (
        <>
          <Show when={!query.get('entry')}>
            <SideSwitch sides={game.sides} side={loaded.side} />
          </Show>
          <Show when={props.pasting} fallback={<EntryEditor live={props.live} tables={loaded} save={save} />}>
            <PasteEditor
              owner={props.live.snapshot().journal.id}
              openTurn={props.live.state().current.turn}
              tables={loaded}
              preview={preview}
              save={save}
            />
          </Show>
        </>
      )}
    </Show>
  );
}

export default function CorrectArrivals(): JSX.Element {
  const query = useQuery();
  const pasting = (): boolean => !query.get('entry') && !query.get('date');
  const title = (): string =>
    pasting() ? 'Paste an order of arrival' : query.get('entry') ? 'Correct an entry' : 'Add an entry';
  return (
    <div classList={{ 'correct-entry': !pasting() }}>
      <Page title={title()}>
        <WithCampaign>{(live) => <Editors live={live} pasting={pasting()} />}</WithCampaign>
      </Page>
    </div>
  );
}
