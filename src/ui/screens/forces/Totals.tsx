import type { JSX } from 'solid-js';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { POINTS } from '../../../campaign/forces/points.ts';
import type { Grid } from '../../../kernel/explain.ts';
import { plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';

const NAMES = { sp: 'SP', truck: 'Trucks', wagon: 'Wagons', pax: 'Pax', eq: 'Eq' };

function gridOf({ totals }: Ledger): Grid {
  return {
    title: 'Points received and taken away',
    corner: 'Points',
    columns: ['Rolled', 'Scheduled', 'Received', 'Taken away'],
    rows: POINTS.map((id) => {
      const { rolled, scheduled, taken } = totals[id];
      return { label: NAMES[id], cells: [rolled, scheduled, rolled + scheduled, taken].map(String) };
    }),
    notes: [
      'Only the rolled points that you kept are counted. Points are taken away by negative results and by the schedule.',
      'Not counted: the set-up, skipped rolls, Organic Trucks, rebuilt trucks, and what a special rule or an event gives.',
    ],
  };
}

export function Totals(props: { ledger: Ledger }): JSX.Element {
  const received = (id: keyof typeof NAMES): number =>
    props.ledger.totals[id].rolled + props.ledger.totals[id].scheduled;
  return (
    <div class="columns">
      <Section title={`Received since ${turnText(props.ledger.campaign.setup.turn)}`}>
        <p class="forces-stock">
          <span class="big">{received('sp')} SP</span>{' '}
          <span class="big">{plural(received('truck'), 'truck')}</span>{' '}
          <span class="big">{plural(received('wagon'), 'wagon')}</span>
        </p>
        <GridTable grid={gridOf(props.ledger)} />
      </Section>
    </div>
  );
}
