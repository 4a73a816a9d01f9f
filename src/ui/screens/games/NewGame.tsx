import { useNavigate } from '@solidjs/router';
import { Match, Suspense, Switch, type JSX } from 'solid-js';
import * as v from 'valibot';
import { anyWeather } from '../../../data/any-weather.table.ts';
import { fetchGameFiles } from '../../../data/on-demand.ts';
import { GAME_TITLES } from '../../../data/titles.ts';
import { InputError } from '../../../kernel/errors.ts';
import { anyGameFiles } from '../../../ocs/any-game.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import { ownCopy } from '../../../ocs/own-game.ts';
import { AnyGameFields, createAnyGame } from '../../game/AnyGameFields.tsx';
import { openCampaign } from '../../game/campaign.ts';
import { filesInForce } from '../../game/corrections/correct.ts';
import { keepGame } from '../../game/own-games.ts';
import { optionsOf, Select, type Option } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Section } from '../../parts/Page.tsx';

const GameFileField = lazy(() => import('../../game/GameFileField.tsx'));

// No game's id has a space.
const ANY = 'any game';
const OPEN = 'open campaign';
const FILE = 'game file';

export function NewGame(): JSX.Element {
  const navigate = useNavigate();
  const [chosen, setChosen] = createDraft('new-game', v.string(), ANY);
  const [typed, setTyped, clear] = createAnyGame();
  const choices = (): Option<string>[] => [
    { value: ANY, label: 'Any OCS game' },
    ...optionsOf(GAME_TITLES),
    ...(openCampaign() ? [{ value: OPEN, label: 'The open campaign, with its corrections' }] : []),
    { value: FILE, label: 'A game file' },
  ];
  const base = (): string => choices().find(({ value }) => value === chosen())?.value ?? ANY;
  const open = (files: GameFiles): void => navigate(`/games/${keepGame(files)}`);
  const tables = (): GameFiles | Promise<GameFiles> => {
    const played = openCampaign()?.state().game;
    if (base() === ANY) return anyGameFiles(typed(), anyWeather);
    return played && base() === OPEN ? filesInForce(played) : fetchGameFiles(base());
  };
  const make = async (): Promise<void> => {
    const { name } = typed();
    if (!name.trim()) throw new InputError('bad-name', 'Give the name of the game.');
    open(ownCopy(await tables(), name));
    clear();
  };
  const read = (game: Game | undefined): void => game?.files && open(game.files);
  return (
    <Section title="Make your own">
      <Select label="Start from" options={choices()} value={base()} onChange={setChosen} />
      <Switch
        fallback={
          <Form submit="Make the game" onSubmit={make}>
            <TextField
              label="Name of the game"
              value={typed().name}
              onInput={(name) => setTyped({ ...typed(), name })}
            />
          </Form>
        }
      >
        <Match when={base() === ANY}>
          <Form submit="Make the game" onSubmit={make}>
            <AnyGameFields typed={typed()} onChange={setTyped} />
          </Form>
        </Match>
        <Match when={base() === FILE}>
          <Suspense>
            <GameFileField onRead={read} />
          </Suspense>
        </Match>
      </Switch>
    </Section>
  );
}
