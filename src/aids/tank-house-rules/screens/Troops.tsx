import { createMemo, Show, type JSX } from 'solid-js';
import { found } from '../../../kernel/errors.ts';
import { plural } from '../../../kernel/text.ts';
import { attempt } from '../../../ui/parts/attempt.ts';
import { optionsOf, Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Notice, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { DEFENCE } from '../rules/gp-fire.ts';
import { loadingCost, machineGun, ride, SPEED, type Load } from '../rules/troops.ts';
import { machineGunGrid, modifierText, UNIT_NAMES } from '../rules/words.ts';
import { notes, tables } from '../tank.table.ts';

function MachineGuns(): JSX.Element {
  const query = useQuery();
  const { guns } = tables.machineGuns;
  const first = found(guns[0], 'machine gun');
  const gun = (): string => (guns.find(({ id }) => id === query.get('gun')) ?? first).id;
  const position = query.figure('position', 1, { min: 1, max: first.values.length });
  const defence = query.figure('soft', 4, DEFENCE);
  const result = createMemo(() =>
    attempt(() =>
      machineGun(tables, {
        gun: gun(),
        position: position.value,
        defence: defence.value,
        german: query.flag('german'),
      }),
    ),
  );
  return (
    <Section title="Machine guns">
      <div class="row spread">
        <Segmented
          label="Gun"
          hideLabel
          options={guns.map(({ id }) => ({ value: id, label: id }))}
          value={gun()}
          onChange={(id) => query.set({ gun: id })}
        />
        <Toggle label="German" checked={query.flag('german')} onChange={(german) => query.set({ german })} />
      </div>
      <div class="fields">
        <Stepper label="Position in the row" {...position} />
        <Stepper label="Soft GP defence" {...defence} />
      </div>
      <Show when={result().value} fallback={<Notice tone="error">{result().error}</Notice>}>
        {(burst) => (
          <div class="stack tight" role="status">
            <p class="big">
              {burst().value.value} against defence {burst().value.defence}
            </p>
            <Show when={burst().value.defence < DEFENCE.min}>
              <small>The text sets no lower limit on GP defence. Your base game may.</small>
            </Show>
          </div>
        )}
      </Show>
      <GridTable grid={machineGunGrid(tables)} lit={result().value?.cell} />
    </Section>
  );
}

function Loading(): JSX.Element {
  const query = useQuery();
  const load = (): Load => (query.get('load') === 'towed' ? 'towed' : 'leg');
  const speed = query.figure('speed', 4, SPEED);
  const cost = createMemo(() => loadingCost(tables, load(), speed.value));
  return (
    <Section title="Loading and unloading">
      <div class="fields">
        <Segmented
          label="Load"
          options={(['leg', 'towed'] as const).map((id) => ({ value: id, label: UNIT_NAMES[id] }))}
          value={load()}
          onChange={(id) => query.set({ load: id })}
        />
        <Stepper label="Transport's speed" {...speed} />
      </div>
      <div class="stack tight" role="status">
        <p class="big">The transport pays {cost().value}</p>
        <p>
          {load() === 'leg'
            ? 'The Leg unit pays all its speed factors.'
            : 'That is more than its speed. The text does not say how it is paid, or what the towed unit pays.'}
        </p>
      </div>
      <ReadingNotes notes={notes} numbers={cost().readings} />
    </Section>
  );
}

function Cavalry(): JSX.Element {
  const query = useQuery();
  const { riders, dismount, remount } = tables.movement;
  const chosen = (): string =>
    found(riders.find(({ id }) => id === query.get('riders')) ?? riders[0], 'riders').id;
  const fastest = Math.max(...riders.map(({ speed }) => speed));
  const moved = query.figure('moved', 0, { min: 0, max: fastest, decimals: true });
  const result = createMemo(() => attempt(() => ride(tables, chosen(), moved.value)));
  return (
    <Section title="Cavalry">
      <Segmented
        label="Riders"
        hideLabel
        options={optionsOf(riders)}
        value={chosen()}
        onChange={(id) => query.set({ riders: id })}
      />
      <Stepper label="Speed factors moved" {...moved} />
      <Show when={result().value} fallback={<Notice tone="error">{result().error}</Notice>}>
        {(now) => (
          <div class="stack tight" role="status">
            <p class="big">{now().value.mayFire ? 'May fire' : 'May not fire'}</p>
            <Working
              lines={[
                { label: 'Speed factors left', value: now().value.left },
                {
                  label: `Can still dismount, for ${dismount}`,
                  value: now().value.mayDismount ? 'Yes' : 'No',
                },
                { label: 'Remounting at the horses', value: plural(remount, 'speed factor') },
                { label: 'Overrun dice modifier', value: modifierText(now().value.overrun) },
              ]}
            />
            <ReadingNotes notes={notes} numbers={now().readings} />
          </div>
        )}
      </Show>
    </Section>
  );
}

export function Troops(): JSX.Element {
  return (
    <div class="columns">
      <div class="stack">
        <MachineGuns />
        <Loading />
      </div>
      <Cavalry />
    </div>
  );
}
