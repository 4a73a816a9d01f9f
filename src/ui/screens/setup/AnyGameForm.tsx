import type { JSX } from 'solid-js';
import { startCampaign } from '../../../campaign/setup.ts';
import { SEQUENCE } from '../../../campaign/state.ts';
import { anyWeather } from '../../../data/any-weather.table.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { anyGameFiles, type AnyGame } from '../../../ocs/any-game.ts';
import { loadOwnGame } from '../../../ocs/load-game.ts';
import { AnyGameFields, createAnyGame } from '../../game/AnyGameFields.tsx';
import { Section } from '../../parts/Page.tsx';
import { freshOrigin } from '../../parts/stored-journals.ts';
import { createTask } from '../../parts/task.ts';
import { StartBar } from './StartBar.tsx';

export default function AnyGameForm(): JSX.Element {
  const [typed, setTyped, clear] = createAnyGame();
  const task = createTask();
  const change = (next: AnyGame): void => {
    task.dismiss();
    setTyped(next);
  };
  const make = (): Journal =>
    startCampaign(loadOwnGame(anyGameFiles(typed(), anyWeather)), { extras: [SEQUENCE] }, freshOrigin(''));
  return (
    <>
      <Section title="Campaign">
        <AnyGameFields typed={typed()} onChange={change} />
      </Section>
      <StartBar task={task} make={make} clear={clear} />
    </>
  );
}
