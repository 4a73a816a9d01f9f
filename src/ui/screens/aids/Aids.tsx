import type { JSX } from 'solid-js';
import { Page } from '../../parts/Page.tsx';
import { ScreenList } from '../../parts/ScreenList.tsx';

export default function Aids(): JSX.Element {
  return (
    <Page
      title="Other games"
      lead="Each aid needs its game. What you build here is saved, and is part of a full backup."
    >
      <ScreenList place="aid" />
    </Page>
  );
}
