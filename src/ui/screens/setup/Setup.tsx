import { useNavigate } from '@solidjs/router';
import { For, Show, type JSX } from 'solid-js';
import { defaultName, startCampaign } from '../../../campaign/setup.ts';
import { rules } from '../../../data/rules.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { turnText, yearOf } from '../../../ocs/calendar.ts';
import type { Start } from '../../../ocs/game.ts';
import { fullMaps } from '../../../ocs/maps.ts';
import { weatherRow, type OneTimeRule } from '../../../ocs/weather/weather.ts';
import { addJournal } from '../../../storage/journals.ts';
import { chooseCampaign, openRow } from '../../game/campaign.ts';
import { ExtraFields } from '../../game/situation/ExtraFields.tsx';
import { FactsFields, StandingFields } from '../../game/situation/FactsFields.tsx';
import { MapsFields } from '../../game/situation/MapsFields.tsx';
import { OptionFields } from '../../game/situation/OptionFields.tsx';
import { toggled } from '../../game/situation/toggled.ts';
import { turnOptions } from '../../game/turn-options.ts';
import { Select, Toggle } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Disclosure, Notice, Page, Section } from '../../parts/Page.tsx';
import { db, freshOrigin } from '../../parts/stored-journals.ts';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { createTask } from '../../parts/task.ts';
import { FULL_GAME, setupForm, type SetupForm } from './form.ts';

const { game, sides } = rules;
const [side] = sides;
const TURNS = turnOptions(game.turns);
const STARTS = game.starts.map((start) => ({
  value: start,
  label: `${turnText(start.first)} · ${start.name}`,
}));

/** The one-time rules that may have struck before a start in their year. */
function possiblyPast(first: string): OneTimeRule[] {
  const earlier = game.turns
    .filter((turn) => turn < first)
    .flatMap((turn) => weatherRow(game.weather, turn).grounds);
  return game.weather.oneTime.filter(
    ({ year, grounds }) => year === yearOf(first) && earlier.some(({ id }) => grounds.includes(id)),
  );
}

export default function Setup(): JSX.Element {
  const navigate = useNavigate();
  const [plan, setPlan, clear] = createDraft('setup', setupForm, FULL_GAME);
  const { run, error, dismiss } = createTask();
  const change = (part: Partial<SetupForm>): void => {
    dismiss();
    setPlan({ ...plan(), ...part });
  };
  const start = (): Start | undefined =>
    game.starts.find(
      ({ first, maps }) => first === plan().first && sameJson(fullMaps(game, maps), plan().maps),
    );
  const name = (): string => plan().name.trim() || defaultName(rules, plan().first, plan().maps);
  const begin = async (): Promise<void> => {
    const doneBefore = plan().doneBefore.filter((id) =>
      possiblyPast(plan().first).some((rule) => rule.id === id),
    );
    const setup = { ...plan(), name: name(), doneBefore, sides: { [side.id]: plan().facts } };
    chooseCampaign(await addJournal(db, startCampaign(rules, setup, freshOrigin(plan().seed))));
    navigate('/');
    clear();
    window.scrollTo(0, 0);
  };
  return (
    <Page
      title={openRow() ? 'New campaign' : 'Adjutant'}
      lead={
        !openRow() &&
        "The staff officer for Case Blue and Guderian's Blitzkrieg II. It rolls and explains the admin phase, and keeps your campaign on this device."
      }
    >
      <div class="columns">
        <Section
          title="Campaign"
          actions={
            <Show when={!sameJson(plan(), FULL_GAME)}>
              <button type="button" class="quiet" onClick={clear}>
                Reset
              </button>
            </Show>
          }
        >
          <Select<Start | undefined>
            label="Start"
            options={start() ? STARTS : [{ value: undefined, label: 'Your own' }, ...STARTS]}
            value={start()}
            onChange={(chosen) =>
              chosen && change({ first: chosen.first, maps: fullMaps(game, chosen.maps) })
            }
          />
          <div class="fields">
            <Select
              label="First turn"
              options={TURNS}
              value={plan().first}
              onChange={(first) => change({ first })}
            />
            <Select
              label="Last turn"
              options={TURNS}
              value={plan().last}
              onChange={(last) => change({ last })}
            />
          </div>
          <TextField
            label="Name"
            placeholder={name()}
            value={plan().name}
            onInput={(text) => change({ name: text })}
          />
          <Toggle
            label="The first turn's arrivals are already on the map"
            hint="Your scenario's set-up may include them."
            checked={plan().arrivalsOnMap}
            onChange={(arrivalsOnMap) => change({ arrivalsOnMap })}
          />
          <For each={possiblyPast(plan().first)}>
            {({ id, name: rule }) => (
              <Toggle
                label={`Already happened: ${rule}`}
                checked={plan().doneBefore.includes(id)}
                onChange={(on) => change({ doneBefore: toggled(plan().doneBefore, id, on) })}
              />
            )}
          </For>
        </Section>
        <Section title="Maps on the table">
          <Notice>We have not seen the scenario cards, so check the maps against yours.</Notice>
          <MapsFields maps={plan().maps} onChange={(maps) => change({ maps })} />
        </Section>
      </div>
      <Section title="If you need them">
        <div>
          <Disclosure summary={`${side.focusName}, oil fields and ports`}>
            <FactsFields
              side={side}
              turn={plan().first}
              facts={plan().facts}
              onChange={(facts) => change({ facts })}
            />
          </Disclosure>
          <Disclosure summary="The scenario's own supply or rail">
            <StandingFields
              side={side}
              maps={plan().maps}
              facts={plan().facts}
              onChange={(facts) => change({ facts })}
            />
          </Disclosure>
          <Disclosure summary="More on the turn sheet">
            <ExtraFields extras={plan().extras} onChange={(extras) => change({ extras })} />
          </Disclosure>
          <Disclosure summary="Readings of the booklet">
            <OptionFields options={plan().options} onChange={(options) => change({ options })} />
          </Disclosure>
          <Disclosure summary="Dice seed">
            <TextField
              label="Seed"
              hint="Leave it empty for a random one. Whoever knows the seed can foresee the dice."
              value={plan().seed}
              onInput={(seed) => change({ seed })}
            />
          </Disclosure>
        </div>
      </Section>
      <div class="action-bar">
        <Show when={error()}>{(message) => <Notice tone="error">{message()}</Notice>}</Show>
        <a class="button" href="#/campaigns">
          Import
        </a>
        <SubmitButton class="primary" onClick={() => run(begin)}>
          Start campaign
        </SubmitButton>
      </div>
    </Page>
  );
}
