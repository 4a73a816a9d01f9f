import type { JSX } from 'solid-js';
import { Page } from '../../parts/Page.tsx';
import { ScreenList } from '../../parts/ScreenList.tsx';

export default function More(): JSX.Element {
  return (
    <Page title="More">
      <ScreenList place="more" />
      <small>
        Adjutant is an unofficial aid, and you need the game to use it. The Operational Combat Series and its
        games are by The Gamers and Multi-Man Publishing.
      </small>
    </Page>
  );
}
