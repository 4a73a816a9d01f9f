import { createMemo, Show, type JSX } from 'solid-js';
import { turnText } from '../../../ocs/calendar.ts';
import { parseTurn } from '../../../ocs/dates.ts';
import { isOpening, openCampaign } from '../../game/campaign.ts';
import { useGame, useReference } from '../../game/GameContext.tsx';
import type { Light } from '../../game/printed-table.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { attempt } from '../../parts/attempt.ts';
import { Select, type Option } from '../../parts/Choice.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Notice, Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import type { ListedTable } from './catalogue.ts';
import { dayOn } from './day.ts';
import { AllTables } from './AllTables.tsx';
import { Source } from './Source.tsx';

function litText({ row, column }: Light): string {
  const parts = [row && `row ${row}`, column && `column ${column}`].filter(Boolean);
  return parts.length > 0 ? `Lit: ${parts.join(', ')}.` : 'Nothing is lit.';
}

/** One table. `?date=` picks the turn to light, and `?row=` with `?column=` a cell. */
export function TablePage(props: { table: ListedTable }): JSX.Element {
  const query = useQuery();
  const game = useGame();
  const { readings } = useReference();
  const cited = (): number[] =>
    readings.filter(({ tables }) => tables.includes(props.table.id)).map(({ number }) => number);
  const campaign = createMemo(() => openCampaign()?.state());
  const date = createMemo(() => {
    const text = query.get('date');
    return text && props.table.light ? attempt(() => parseTurn(game, text)) : undefined;
  });
  const day = createMemo(() => {
    const turn = date()?.value ?? campaign()?.current.turn;
    return turn ? dayOn(game, turn, campaign()) : undefined;
  });
  const grid = createMemo(() => props.table.grid(day()));
  const light = createMemo((): Light | undefined => {
    const row = grid().rows.find(({ label }) => label === query.get('row'))?.label;
    const column = grid().columns.find((label) => label === query.get('column'));
    if (row ?? column) return { row, column, why: 'Your link points there.' };
    const shown = day();
    if (shown && props.table.light) return props.table.light(shown);
    return campaign() && props.table.lit?.();
  });
  const noDate = (): Option<string | undefined> => {
    const turn = campaign()?.current.turn;
    return { value: undefined, label: turn ? `Today, ${turnText(turn)}` : 'Pick a turn' };
  };
  return (
    <Page title={grid().title} actions={<AllTables />}>
      <Show when={props.table.confidence === 'single-source'}>
        <Notice tone="warn">Unverified: check these figures against your own copy.</Notice>
      </Show>
      <Show when={date()?.error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
      <Show when={!isOpening()}>
        <div class="tables-today">
          <Show when={props.table.light}>
            <div class="no-print">
              <Select
                label="Turn to light"
                hideLabel
                options={[noDate(), ...turnOptions(game.turns)]}
                value={date()?.value}
                onChange={(turn) => query.set({ date: turn, row: undefined, column: undefined })}
              />
            </div>
          </Show>
          <p role="status" aria-label="What is lit">
            <Show when={light()}>
              {(lit) => (
                <>
                  <strong>{litText(lit())}</strong> {lit().why}
                  <Show when={date()?.value && !campaign() && game.mapSets.length > 1}>
                    {' '}
                    <span class="muted">No campaign is open, so all maps count.</span>
                  </Show>
                </>
              )}
            </Show>
          </p>
        </div>
        <GridTable grid={grid()} lit={light()} wordy={props.table.wordy} reveal />
        <Source table={{ ...props.table, readings: cited() }} />
      </Show>
    </Page>
  );
}
