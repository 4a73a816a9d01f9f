import { createMemo, For, Show, type JSX } from 'solid-js';
import { groupBy } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import type { Game } from '../../../ocs/game.ts';
import { CHOICES, readingNumbered, searchReadings, type Reading } from '../../../ocs/readings/readings.ts';
import { CHOICE_WORDS, READINGS_CAUTION } from '../../../ocs/readings/words.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame, useReference } from '../../game/GameContext.tsx';
import { attempt } from '../../parts/attempt.ts';
import { Segmented } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Disclosure, Notice, Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { AllTables } from './AllTables.tsx';
import { Terms } from './Terms.tsx';

/** So few matches are shown unfolded. */
const FEW = 3;

const KINDS = [
  { value: undefined, label: 'All' },
  ...CHOICES.map((value) => ({ value, label: CHOICE_WORDS[value].name })),
];

/** What say the player has, and for an option how the open campaign stands. */
function choiceText(game: Game, { number, choice }: Reading): string {
  const option = game.options.find(({ reading }) => reading === number);
  if (!option) return CHOICE_WORDS[choice].meaning;
  const chosen = openCampaign()?.state().current.settings.options;
  const state = chosen ? ` It is ${chosen.includes(option.id) ? 'on' : 'off'} in your campaign.` : '';
  return `${CHOICE_WORDS[choice].meaning} Its setting is “${option.on}”.${state}`;
}

function ReadingText(props: { reading: Reading }): JSX.Element {
  const game = useGame();
  const lines = (): (readonly [string, string])[] => [
    ['Where', props.reading.where],
    ['Printed', props.reading.printed],
    ['Read as', props.reading.reading],
    ['Why', props.reading.reason],
    [CHOICE_WORDS[props.reading.choice].name, choiceText(game, props.reading)],
  ];
  return <Terms lines={lines()} chief="Read as" />;
}

function Summary(props: { reading: Reading }): JSX.Element {
  return (
    <>
      <b class="tables-number">{props.reading.number}</b>
      <span class="tables-title">{props.reading.title}</span>
      <Show when={props.reading.choice !== 'fixed'}>
        <span class="badge">{CHOICE_WORDS[props.reading.choice].name}</span>
      </Show>
    </>
  );
}

/** Every reading. `?n=` puts one first; `?q=` and `?kind=` narrow the list. */
export default function ReadingList(): JSX.Element {
  const query = useQuery();
  const { readings } = useReference();
  const asked = createMemo(() => {
    const number = query.get('n');
    return number ? attempt(() => readingNumbered(readings, number)) : undefined;
  });
  const kind = (): Reading['choice'] | undefined => CHOICES.find((choice) => choice === query.get('kind'));
  const matches = createMemo(() =>
    searchReadings(readings, query.get('q') ?? '').filter(({ choice }) => choice === (kind() ?? choice)),
  );
  const topics = createMemo(() => groupBy(matches(), ({ topic }) => topic));
  return (
    <Page title="Readings" actions={<AllTables />} lead="How unclear rules are read, and why.">
      <Show when={asked()?.error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
      <Show when={asked()?.value}>
        {(reading) => (
          <Section title={`Reading ${reading().number}: ${reading().title}`} class="tables-asked">
            <ReadingText reading={reading()} />
          </Section>
        )}
      </Show>
      <Notice>{READINGS_CAUTION}</Notice>
      <div class="columns no-print">
        <TextField
          label="Search the readings"
          type="search"
          placeholder="Words or a number"
          value={query.get('q') ?? ''}
          hint={matches().length === 0 ? 'No reading matches.' : plural(matches().length, 'reading')}
          onInput={(q) => query.set({ q })}
        />
        <Segmented
          label="Kind"
          options={KINDS}
          value={kind()}
          onChange={(value) => query.set({ kind: value })}
        />
      </div>
      <div class="tables-topics">
        <For each={[...topics().keys()]}>
          {(topic) => (
            <Section title={topic}>
              <div>
                <For each={topics().get(topic)}>
                  {(reading) => (
                    <Disclosure summary={<Summary reading={reading} />} open={matches().length <= FEW}>
                      <ReadingText reading={reading} />
                    </Disclosure>
                  )}
                </For>
              </div>
            </Section>
          )}
        </For>
      </div>
    </Page>
  );
}
