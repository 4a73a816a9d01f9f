import { For, Show, type JSX } from 'solid-js';
import { byId } from '../../../kernel/lists.ts';
import { listText, plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { setName } from '../../../ocs/maps.ts';
import type { Scenario } from '../../../ocs/scenarios.ts';
import { flightText, groundNamed } from '../../../ocs/weather/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Disclosure, Page, Section } from '../../parts/Page.tsx';
import { AllTables } from './AllTables.tsx';
import { Terms } from './Terms.tsx';

function turnsText({ turns }: Game, first = turns[0] ?? '', last = turns.at(-1) ?? ''): string {
  const count = turns.filter((turn) => turn >= first && turn <= last).length;
  return `${turnText(first)} to ${turnText(last)}, ${plural(count, 'turn')}`;
}

function scenarioLines(game: Game, scenario: Scenario): [string, string][] {
  const { ground, flight, throughout } = scenario.weather ?? {};
  const sideName = (id = ''): string => byId(game.sides, id)?.name ?? '';
  const weather = [
    ground && groundNamed(game.weather, ground).name,
    flight && flightText(game.weather, flight),
  ];
  const lines: [string, string][] = [
    ['Turns', turnsText(game, scenario.first, scenario.last)],
    ['Maps', game.mapSets.length > 1 ? listText(scenario.maps.map((id) => setName(game, id))) : ''],
    ['Sets up first', sideName(scenario.setsUpFirst)],
    ['First player', sideName(scenario.firstPlayer)],
    [throughout ? 'Weather' : 'First weather', weather.filter(Boolean).join(', ')],
    ...Object.entries(scenario.counts).map(([side, counts]): [string, string] => [
      sideName(side),
      Object.entries(counts)
        .map(([name, count]) => `${name}: ${count}`)
        .join(' · '),
    ]),
    ['Notes', scenario.notes.join(' ')],
  ];
  return lines.filter(([, text]) => text !== '');
}

/** How far the game's figures are checked, what it lacks, whom we have it from, and its scenarios. */
export default function About(): JSX.Element {
  const game = useGame();
  const lines: [string, string][] = [
    ['Turns', turnsText(game)],
    ['Sides', listText(game.sides.map(({ name }) => name))],
    ['Checked', game.checked ?? ''],
    ['Lacks', listText(game.lacks) && `We do not have ${listText(game.lacks, 'or')}.`],
    ['Credits', game.credits ?? ''],
  ];
  return (
    <Page title="About this game" actions={<AllTables />}>
      <div class="columns">
        <Section title={game.name}>
          <Terms lines={lines.filter(([, text]) => text !== '')} />
        </Section>
        <Show when={game.scenarios.length > 0}>
          <Section title="Scenarios">
            <div>
              <For each={game.scenarios}>
                {(scenario) => (
                  <Disclosure
                    summary={
                      <>
                        <Show when={/^\d/.test(scenario.id)}>
                          <b class="tables-number">{scenario.id}</b>
                        </Show>
                        <span class="tables-title">{scenario.name}</span>
                        <small>{turnText(scenario.first)}</small>
                      </>
                    }
                  >
                    <Terms lines={scenarioLines(game, scenario)} />
                  </Disclosure>
                )}
              </For>
            </div>
          </Section>
        </Show>
      </div>
    </Page>
  );
}
