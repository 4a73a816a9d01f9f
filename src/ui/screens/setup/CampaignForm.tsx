import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { defaultName } from '../../../campaign/default-name.ts';
import { startingFacts } from '../../../campaign/scenario-start.ts';
import { sideTopic } from '../../../campaign/words.ts';
import { sameJson } from '../../../kernel/hash.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { toggled } from '../../../kernel/lists.ts';
import type { Named } from '../../../kernel/names.ts';
import { hasArrivals } from '../../../ocs/arrivals/owners.ts';
import { fullMaps, setsInPlay } from '../../../ocs/maps.ts';
import { scenarioOf } from '../../../ocs/scenarios.ts';
import type { Side } from '../../../ocs/side.ts';
import type { SideFacts } from '../../../ocs/situation.ts';
import { zoneDoubt } from '../../../ocs/weather/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import { MySideField } from '../../game/MySideSwitch.tsx';
import { ExtraFields, SidesFields } from '../../game/situation/ExtraFields.tsx';
import { FactsFields, hasFacts, StandingFields } from '../../game/situation/FactsFields.tsx';
import { MapsFields } from '../../game/situation/MapsFields.tsx';
import { OptionFields } from '../../game/situation/OptionFields.tsx';
import { turnOptions } from '../../game/turn-options.ts';
import { Select, Toggle } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Disclosure, Notice, Section } from '../../parts/Page.tsx';
import { freshOrigin } from '../../parts/stored-journals.ts';
import { createTask } from '../../parts/task.ts';
import { possiblyPast, scenarioLabel, setupForm, wholeGame, type SetupForm } from './form.ts';
import { StartBar } from './StartBar.tsx';

/** A new campaign of the game that was chosen. It asks only about what that game has. */
export function CampaignForm(): JSX.Element {
  const game = useGame();
  const whole = wholeGame(game);
  const turns = turnOptions(game.turns);
  const [plan, setPlan, clear] = createDraft(`setup.${game.id}`, setupForm(game), whole);
  const task = createTask();
  const change = (part: Partial<SetupForm>): void => {
    task.dismiss();
    setPlan({ ...plan(), ...part });
  };
  const choose = (id: string | undefined): void => {
    const chosen = scenarioOf(game, id);
    change({
      scenario: id,
      ...(chosen && { first: chosen.first, last: chosen.last, maps: fullMaps(game, chosen.maps) }),
    });
  };
  const [pasting, setPasting] = createSignal(false);
  const doubted = (): Named | undefined =>
    game.zones.find(
      ({ id }) =>
        zoneDoubt(game.weather, id) && setsInPlay(game, plan().maps).some(({ zone }) => zone === id),
    );
  const next = (): string | undefined => {
    const zone = pasting() ? doubted() : undefined;
    return zone && `/paste?table=weather&zone=${zone.id}`;
  };
  const first = createMemo(() => plan().first);
  const past = createMemo(() => possiblyPast(game, first()));
  const kept = (): Side[] => game.sides.filter(({ id }) => plan().sides.includes(id));
  const factsOf = ({ id }: Side): SideFacts =>
    plan().facts[id] ?? startingFacts(scenarioOf(game, plan().scenario)?.starts?.[id]);
  const setFacts = ({ id }: Side, facts: SideFacts): void =>
    change({ facts: { ...plan().facts, [id]: facts } });
  const name = (): string => plan().name.trim() || defaultName(game, plan().first, plan().maps);
  const make = async (): Promise<Journal> => {
    const doneBefore = past()
      .map(({ value }) => value)
      .filter((id) => plan().doneBefore.includes(id));
    const sides = kept().map(({ id }) => id);
    const setup = { ...plan(), name: name(), doneBefore, sides };
    const { startCampaign } = await import('../../../campaign/setup.ts');
    return startCampaign(game, setup, freshOrigin(setup.seed));
  };
  const Rest = (): JSX.Element => (
    <Section title="If you need them">
      <div>
        <For each={kept()}>
          {(side) => (
            <>
              <Show when={hasFacts(side)}>
                <Disclosure
                  summary={sideTopic(
                    game,
                    side,
                    side.focus ? `${side.focus.name} and situation` : 'situation',
                  )}
                >
                  <FactsFields
                    side={side}
                    turn={plan().first}
                    facts={factsOf(side)}
                    onChange={(facts) => setFacts(side, facts)}
                  />
                </Disclosure>
              </Show>
              <Disclosure
                summary={`The scenario's own ${kept().length > 1 ? `${side.name} ` : ''}supply or rail`}
              >
                <StandingFields
                  side={side}
                  maps={plan().maps}
                  facts={factsOf(side)}
                  onChange={(facts) => setFacts(side, facts)}
                />
              </Disclosure>
            </>
          )}
        </For>
        <Disclosure summary="More on the turn sheet">
          <ExtraFields extras={plan().extras} onChange={(extras) => change({ extras })} />
        </Disclosure>
        <Show when={game.options.length > 0}>
          <Disclosure summary="Readings of the booklet">
            <OptionFields options={plan().options} onChange={(options) => change({ options })} />
          </Disclosure>
        </Show>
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
  );
  return (
    <>
      <div class="columns">
        <Section
          title="Campaign"
          actions={
            <Show when={!sameJson(plan(), whole)}>
              <button type="button" class="quiet" onClick={clear}>
                Reset
              </button>
            </Show>
          }
        >
          <Show when={game.scenarios.length > 0}>
            <Select<string | undefined>
              label="Scenario"
              options={[
                { value: undefined, label: 'Your own dates' },
                ...game.scenarios.map((one) => ({ value: one.id, label: scenarioLabel(one) })),
              ]}
              value={plan().scenario}
              onChange={choose}
            />
          </Show>
          <div class="fields">
            <Select
              label="First turn"
              options={turns}
              value={plan().first}
              onChange={(turn) => change({ first: turn, scenario: undefined })}
            />
            <Select
              label="Last turn"
              options={turns}
              value={plan().last}
              onChange={(last) => change({ last })}
            />
          </div>
          <SidesFields sides={plan().sides} onChange={(sides) => change({ sides })} />
          <Show when={kept().length > 1}>
            <MySideField
              game={game}
              kept={plan().sides}
              side={plan().mySide}
              onChange={(mySide, sides) => change({ mySide, sides })}
            />
          </Show>
          <TextField
            label="Name"
            placeholder={name()}
            value={plan().name}
            onInput={(text) => change({ name: text })}
          />
          <Show when={kept().some(hasArrivals)}>
            <Toggle
              label="The first turn's arrivals are already on the map"
              hint="Your scenario's set-up may include them."
              checked={plan().arrivalsOnMap}
              onChange={(arrivalsOnMap) => change({ arrivalsOnMap })}
            />
          </Show>
          <For each={past()}>
            {({ value, label }) => (
              <Toggle
                label={label}
                checked={plan().doneBefore.includes(value)}
                onChange={(on) => change({ doneBefore: toggled(plan().doneBefore, value, on) })}
              />
            )}
          </For>
        </Section>
        <Show when={game.mapSets.length > 1} fallback={<Rest />}>
          <Section title="Maps on the table">
            <Notice>Check the maps against your scenario card.</Notice>
            <MapsFields maps={plan().maps} onChange={(maps) => change({ maps })} />
            <Show when={doubted()}>
              {(zone) => (
                <Toggle
                  label={`My booklet gives the ${zone().name} its own weather`}
                  hint="You paste its table as the campaign starts."
                  checked={pasting()}
                  onChange={setPasting}
                />
              )}
            </Show>
          </Section>
        </Show>
      </div>
      <Show when={game.mapSets.length > 1}>
        <Rest />
      </Show>
      <StartBar task={task} next={next()} mySide={plan().mySide} make={make} clear={clear} />
    </>
  );
}
