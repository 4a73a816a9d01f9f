import { createMemo, Show, type JSX } from 'solid-js';
import { Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Disclosure, Notice, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { ProcedureButtons } from '../../../ui/parts/Throws.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import {
  CALIBRE,
  clearsMines,
  DEFENCE,
  gpShot,
  HEXES,
  knockOut,
  RANGE_BANDS,
  scatter,
} from '../rules/gp-fire.ts';
import { roll } from '../rules/journal.ts';
import { BAND_NAMES, dieName, knockOutGrid, modifierText } from '../rules/words.ts';
import { notes, tables } from '../tank.table.ts';
import { LastRoll, RollLog, type GameProps } from './Results.tsx';

function Shot(props: GameProps): JSX.Element {
  const query = useQuery();
  const hexes = query.figure('hexes', tables.gpFire.beyond + 1, HEXES);
  const shot = createMemo(() => gpShot(tables, hexes.value, query.flag('moving')));
  const miss = createMemo(() => {
    const band = RANGE_BANDS.find((id) => id === query.get('band'));
    return band && { hexes: hexes.value, band };
  });
  return (
    <Section title="A vehicle's GP fire">
      <Stepper label="Range in hexes" {...hexes} />
      <Toggle
        label="The firer is moving"
        checked={query.flag('moving')}
        onChange={(moving) => query.set({ moving })}
      />
      <Show
        when={shot().value}
        fallback={<Notice>At {tables.gpFire.beyond} hexes or less, use the base game's GP fire.</Notice>}
      >
        {(value) => (
          <>
            <Working
              lines={[
                { label: 'To hit', value: 'The AP number' },
                { label: 'Modifier', value: modifierText(value().modifier) },
                {
                  label: 'GP Factor',
                  value: value().nmFactor ? 'NM, even if moving' : 'As in the base game',
                },
              ]}
            />
            <Show when={value().modifier !== 0}>
              <small>The text does not say whether the modifier changes the number or the roll.</small>
            </Show>
            <ReadingNotes notes={notes} numbers={shot().readings} />
            <Segmented
              label="If it misses: is this Short or Long range for the gun?"
              options={RANGE_BANDS.map((band) => ({ value: band, label: BAND_NAMES[band] }))}
              value={miss()?.band}
              onChange={(band) => query.set({ band })}
            />
            <Show when={miss()}>
              {(input) => (
                <ProcedureButtons
                  label="scatter"
                  procedure={() => scatter(tables, input())}
                  name={dieName}
                  onRoll={(typed) =>
                    void props.live.act(
                      roll(tables, props.live.state().length, { type: 'scatter', input: input() }, typed),
                    )
                  }
                />
              )}
            </Show>
            <LastRoll live={props.live} type="scatter" />
          </>
        )}
      </Show>
    </Section>
  );
}

function Shell(): JSX.Element {
  const query = useQuery();
  const calibre = query.figure('calibre', 75, CALIBRE);
  const defence = query.figure('defense', DEFENCE.min, DEFENCE);
  const result = createMemo(() => knockOut(tables, calibre.value, defence.value));
  return (
    <Section title="Knock-out and mines">
      <div class="fields">
        <Stepper label="Calibre in mm" {...calibre} />
        <Stepper label="NM GP Defense" {...defence} />
      </div>
      <Toggle
        label="Off-board artillery"
        hint="It clears mines whatever its calibre."
        checked={query.flag('offboard')}
        onChange={(offboard) => query.set({ offboard })}
      />
      <div class="stack tight" role="status">
        <p class="big">{result().value.possible ? 'Can be knocked out' : 'Cannot be knocked out'}</p>
        <Working
          lines={[
            { label: 'Highest defense at risk', value: result().value.highest || 'None' },
            {
              label: 'HE clears the hex of mines',
              value: clearsMines(tables, calibre.value, query.flag('offboard')) ? 'Yes' : 'No',
            },
          ]}
        />
      </div>
      <small>The text does not say which GP result knocks a vehicle out.</small>
      <Disclosure summary="Table">
        <GridTable grid={knockOutGrid(tables)} lit={result().cell} />
        <ReadingNotes notes={notes} numbers={result().readings} />
      </Disclosure>
    </Section>
  );
}

export function GpFire(props: GameProps): JSX.Element {
  return (
    <div class="columns">
      <Shot live={props.live} />
      <div class="stack">
        <Shell />
        <RollLog live={props.live} />
      </div>
    </div>
  );
}
