import { createMemo, Show, type JSX } from 'solid-js';
import { advance } from '../../../kernel/procedure.ts';
import { Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { ProcedureButtons } from '../../../ui/parts/Throws.tsx';
import { Chances } from '../../../ui/parts/Working.tsx';
import { roll } from '../rules/journal.ts';
import { panic, PANIC_UNITS, panicChances, type Panicking } from '../rules/panic.ts';
import { dieName, panicGrid, panicVerdict, RESULT_NAMES, UNIT_NAMES } from '../rules/words.ts';
import { tables } from '../tank.table.ts';
import { LastRoll, RollLog, VerdictView, type GameProps } from './Results.tsx';

export function Panic(props: GameProps): JSX.Element {
  const query = useQuery();
  const who = (): Panicking => ({
    unit: PANIC_UNITS.find((id) => id === query.get('unit')) ?? 'leg',
    inCover: query.flag('cover'),
    burning: query.flag('burning'),
  });
  const chances = createMemo(() => [...panicChances(tables, who())]);
  const withoutDice = createMemo(() => {
    const state = advance(() => panic(tables, who()), []);
    return state.done ? panicVerdict(state.value) : undefined;
  });
  return (
    <div class="columns">
      <Section title="A unit panics">
        <Segmented
          label="Unit"
          options={PANIC_UNITS.map((unit) => ({ value: unit, label: UNIT_NAMES[unit] }))}
          value={who().unit}
          onChange={(unit) => query.set({ unit })}
        />
        <div class="fields">
          <Toggle label="In cover" checked={who().inCover} onChange={(cover) => query.set({ cover })} />
          <Show when={who().unit === 'leg'}>
            <Toggle
              label="Hex on fire"
              checked={who().burning}
              onChange={(burning) => query.set({ burning })}
            />
          </Show>
        </div>
        <Show
          when={!withoutDice()}
          fallback={
            <div class="stack tight" role="status">
              <span class="label">No roll</span>
              <Show when={withoutDice()}>{(verdict) => <VerdictView verdict={verdict()} />}</Show>
            </div>
          }
        >
          <Chances
            chances={chances().map(([result, probability]) => ({ label: RESULT_NAMES[result], probability }))}
          />
          <ProcedureButtons
            label="panic"
            procedure={() => panic(tables, who())}
            name={dieName}
            onRoll={(typed) =>
              void props.live.act(
                roll(tables, props.live.state().length, { type: 'panic', input: who() }, typed),
              )
            }
          />
          <LastRoll live={props.live} type="panic" />
        </Show>
        <Disclosure summary="Table">
          <GridTable grid={panicGrid(tables)} />
        </Disclosure>
      </Section>
      <RollLog live={props.live} />
    </div>
  );
}
