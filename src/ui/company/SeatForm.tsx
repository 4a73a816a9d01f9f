import { createSignal, For, untrack, type JSX } from 'solid-js';
import { changeSettings } from '../../campaign/situation.ts';
import { nameKey } from '../../kernel/journal-names.ts';
import { seatName } from '../../kernel/journal.ts';
import type { LiveCampaign } from '../game/campaign.ts';
import { mySide, setMySide } from '../game/my-side.ts';
import { MySideField } from '../game/MySideSwitch.tsx';
import { TextField } from '../parts/Field.tsx';
import { Form } from '../parts/Form.tsx';
import { TaskButton } from '../parts/TaskButton.tsx';
import { playersOf, sit } from './seats.ts';

/** Who is playing on this device: a newcomer with a name and a side, or in one tap someone who has played before. */
export function SeatForm(props: { live: LiveCampaign; onDone: () => void }): JSX.Element {
  const live = untrack(() => props.live);
  const kept = (): readonly string[] => live.state().current.settings.sides;
  const [name, setName] = createSignal('');
  const [choice, setChoice] = createSignal(
    untrack(() => ({ side: kept().length > 1 ? mySide() : kept()[0], sides: kept() })),
  );
  const comeBack = async (player: string): Promise<void> => {
    await sit(live, player);
    props.onDone();
  };
  const join = async (): Promise<void> => {
    const { side, sides } = choice();
    await sit(live, name());
    setMySide(live.snapshot().journal.id, side);
    const all = live.state().game.sides.flatMap(({ id }) => ([...sides, ...kept()].includes(id) ? id : []));
    const adds = all.length > kept().length && !live.state().current.closed;
    if (adds) await live.session.dispatch(changeSettings({ sides: all }));
    props.onDone();
  };
  const isKnown = (): boolean => playersOf(live).some((player) => nameKey(player) === nameKey(name().trim()));
  return (
    <>
      <Form submit="Play" onSubmit={join}>
        <TextField
          label="Your name"
          value={name()}
          onInput={setName}
          hint={
            isKnown()
              ? 'Someone has played under this name. Take it only if that was you.'
              : 'It stands beside what you do.'
          }
        />
        <MySideField
          game={live.state().game}
          kept={choice().sides}
          side={choice().side}
          onChange={(side, sides) => setChoice({ side, sides })}
        />
      </Form>
      <div class="stack tight">
        <small>
          {playersOf(live).length > 1
            ? 'Or have you played in it before?'
            : 'Or did you start this campaign yourself?'}
        </small>
        <div class="row">
          <For each={playersOf(live)}>
            {(player) => (
              <TaskButton task={() => comeBack(player)}>
                {playersOf(live).length === 1
                  ? 'It is me'
                  : `I am ${player === seatName() ? 'its founder' : player}`}
              </TaskButton>
            )}
          </For>
        </div>
      </div>
    </>
  );
}
