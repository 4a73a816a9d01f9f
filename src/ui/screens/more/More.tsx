import { For, useContext, type JSX } from 'solid-js';
import { openRow } from '../../game/campaign.ts';
import { LinkCards } from '../../parts/Links.tsx';
import { Page } from '../../parts/Page.tsx';
import { linkTo } from '../../parts/places.ts';
import { GROUPS, RegistryContext, type Screen } from '../../parts/screen.ts';

type Item = Pick<Screen, 'path' | 'title' | 'blurb' | 'icon' | 'group'>;

/** Parts of other screens that a newcomer would look for here. They need a campaign. */
const PARTS: readonly Item[] = [
  {
    path: '/?tools=1',
    title: 'Trackers and reminders',
    blurb: 'Count VP or anything else, on the turn sheet',
    group: 'At the table',
    icon: 'history',
  },
  {
    path: '/tables/corrections',
    title: 'Corrections',
    blurb: 'Where your printed copy differs, and errata',
    group: 'Campaigns and games',
    icon: 'edit',
  },
];

export default function More(): JSX.Element {
  const { screens } = useContext(RegistryContext);
  const items = (): Item[] => [...screens, ...(openRow() ? PARTS : [])];
  return (
    <Page title="More">
      <For each={GROUPS}>
        {(group) => (
          <div class="stack tight">
            <h2 class="label">{group}</h2>
            <LinkCards
              links={items()
                .filter((item) => item.group === group)
                .map((item) => ({ ...item, href: linkTo(item) }))}
            />
          </div>
        )}
      </For>
      <small>
        Adjutant is an unofficial aid, and you need the game to use it. The Operational Combat Series and its
        games are by The Gamers and Multi-Man Publishing.
      </small>
    </Page>
  );
}
