import { Show, type JSX } from 'solid-js';
import type { Provenance } from '../../../kernel/table.ts';
import { Readings } from '../../game/Readings.tsx';

export function Unverified(props: { table: Provenance }): JSX.Element {
  return (
    <Show when={props.table.confidence === 'single-source'}>
      <span class="badge warn">Unverified</span>
    </Show>
  );
}

const CONFIDENCE: Readonly<Record<Provenance['confidence'], string>> = {
  printed: 'From the publisher’s text.',
  'cross-checked': 'Cross-checked between transcriptions.',
  'single-source': 'Unverified: it rests on one source.',
  own: 'Entered by a player, and not checked.',
};

export function Source(props: { table: Provenance & { readings?: readonly number[] } }): JSX.Element {
  return (
    <footer class="stack tight tables-source">
      <small>
        <strong>{CONFIDENCE[props.table.confidence]}</strong> Source: {props.table.source}.
      </small>
      <Readings numbers={props.table.readings ?? []} />
    </footer>
  );
}
