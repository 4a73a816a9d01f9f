// The yardstick: a bare Solid and Dexie page that reads one row and shows it. The first visit stores the row.
import { Dexie } from 'dexie';
import { createResource, Show, type JSX } from 'solid-js';
import { render } from 'solid-js/web';

const db = new Dexie('baseline');
db.version(1).stores({ rows: 'id' });
const rows = db.table<{ id: number; text: string }, number>('rows');

async function read(): Promise<string> {
  const row = await rows.get(1);
  if (!row) await rows.add({ id: 1, text: 'One row' });
  return row?.text ?? 'Stored';
}

function Baseline(): JSX.Element {
  const [text] = createResource(read);
  return <Show when={text()}>{(shown) => <h1>{shown()}</h1>}</Show>;
}

render(() => <Baseline />, document.body);
