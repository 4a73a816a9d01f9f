import { useContext, type JSX } from 'solid-js';
import { LinkCards } from '../../parts/Links.tsx';
import { Page } from '../../parts/Page.tsx';
import { linkTo } from '../../parts/places.ts';
import { RegistryContext } from '../../parts/screen.ts';

export default function Aids(): JSX.Element {
  const aids = useContext(RegistryContext).screens.filter(({ place }) => place === 'aid');
  return (
    <Page title="Other games" lead="Each aid needs its game.">
      <LinkCards links={aids.map((aid) => ({ ...aid, href: linkTo(aid) }))} />
    </Page>
  );
}
