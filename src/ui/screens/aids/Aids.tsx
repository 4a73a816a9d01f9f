import { useContext, type JSX } from 'solid-js';
import { Page } from '../../parts/Page.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { ScreenList } from '../../parts/ScreenList.tsx';

export default function Aids(): JSX.Element {
  const { screens } = useContext(RegistryContext);
  return (
    <Page
      title="Other games"
      lead="Each aid needs its game. What you build here is saved, and is part of a full backup."
    >
      <ScreenList screens={screens.filter(({ place }) => place === 'aid')} />
    </Page>
  );
}
