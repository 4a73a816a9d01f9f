import { createMemo, Show, type JSX } from 'solid-js';
import { found } from '../../../kernel/errors.ts';
import { everyOutcome } from '../../../kernel/outcomes.ts';
import { optionsOf, Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { ProcedureButtons } from '../../../ui/parts/Throws.tsx';
import { Chances } from '../../../ui/parts/Working.tsx';
import { roll } from '../rules/journal.ts';
import { turretChances, turretHit, type TurretShot } from '../rules/turret.ts';
import { dieName, turretGrid, turretVerdict } from '../rules/words.ts';
import { notes, tables } from '../tank.table.ts';
import { LastRoll, RollLog, VerdictView, type GameProps } from './Results.tsx';

export function Turret(props: GameProps): JSX.Element {
  const query = useQuery();
  const { aspects, returningFire } = tables.turret;
  const shot = (): TurretShot => ({
    aspect: aspects.find(({ id }) => id === query.get('aspect'))?.id ?? returningFire,
    returningFire: query.flag('returning'),
  });
  const chances = createMemo(() => [...turretChances(tables, shot())]);
  // Any outcome will do: all have the same row and readings, and the value shows only if it is certain.
  const anyHit = createMemo(() =>
    found([...everyOutcome(() => turretHit(tables, shot())).keys()][0], 'turret hit'),
  );
  return (
    <div class="columns">
      <Section title="Turret not facing forward" class="tank-turret">
        <Segmented
          label="TAW in relation to the turret"
          options={optionsOf(aspects)}
          value={shot().aspect}
          onChange={(aspect) => query.set({ aspect })}
        />
        <Toggle
          label="The target is returning fire"
          checked={shot().returningFire}
          onChange={(returning) => query.set({ returning })}
        />
        <Show
          when={chances().length > 1}
          fallback={
            <div class="stack tight" role="status">
              <span class="label">No roll: every turret hit is</span>
              <VerdictView verdict={turretVerdict(anyHit().value)} />
            </div>
          }
        >
          <Chances chances={chances().map(([label, probability]) => ({ label, probability }))} />
          <ProcedureButtons
            label="the turret hit"
            procedure={() => turretHit(tables, shot())}
            name={dieName}
            onRoll={(typed) =>
              void props.live.act(
                roll(tables, props.live.state().length, { type: 'turret', input: shot() }, typed),
              )
            }
          />
          <LastRoll live={props.live} type="turret" />
        </Show>
        <Disclosure summary="Table">
          <GridTable grid={turretGrid(tables)} lit={{ row: anyHit().cell?.row }} />
          <ReadingNotes notes={notes} numbers={[1, ...anyHit().readings]} />
        </Disclosure>
      </Section>
      <RollLog live={props.live} />
    </div>
  );
}
