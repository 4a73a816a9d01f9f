import { createMemo, createResource, createSignal, Show, type JSX } from 'solid-js';
import { encode } from 'uqr';
import { readLink, readOnlyLink } from '../../../sharing/link.ts';
import { serverInfo } from '../../../sharing/server-info.ts';
import { invitation, isLocal } from '../../company/addresses.ts';
import '../../company/company.css';
import { Segmented } from '../../parts/Choice.tsx';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Notice } from '../../parts/Page.tsx';

function QrCode(props: { text: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 4 }));
  const squares = (): string =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      class="qr"
      role="img"
      aria-label="The link as a QR code"
      viewBox={`0 0 ${code().size} ${code().size}`}
    >
      <path d={squares()} shape-rendering="crispEdges" />
    </svg>
  );
}

const PURPOSES = [
  { value: false, label: 'To play' },
  { value: true, label: 'To watch' },
];

async function homeAddresses(link: string): Promise<readonly string[] | undefined> {
  const { server } = readLink(link);
  return isLocal(server) ? (await serverInfo(server).catch(() => undefined))?.lan : [];
}

/** The link, and its QR code. */
export function Invitation(props: { link: string; online: boolean }): JSX.Element {
  const [watching, setWatching] = createSignal(false);
  const [lan] = createResource(() => props.online && props.link, homeAddresses, { initialValue: undefined });
  const text = createMemo(() =>
    invitation(watching() ? readOnlyLink(props.link) : props.link, lan.latest ?? []),
  );
  const readOnly = (): boolean => readLink(text()).readOnly;
  return (
    <>
      <Show when={!readLink(props.link).readOnly}>
        <Segmented label="A link" hideLabel options={PURPOSES} value={watching()} onChange={setWatching} />
      </Show>
      <QrCode text={text()} />
      <div class="invitation">
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={text()}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton what="The link" text={text} done="Copied the link.">
          Copy
        </CopyButton>
      </div>
      <small>
        {readOnly()
          ? 'It opens the table view, and can change nothing.'
          : 'Whoever has it can read and play the campaign.'}
      </small>
      <Show when={lan.latest?.length === 0 && isLocal(readLink(text()).server)}>
        <Notice tone="warn">
          <p>This link works on this computer alone. For phones, start "adjutant serve --share --lan".</p>
        </Notice>
      </Show>
    </>
  );
}
