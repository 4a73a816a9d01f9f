import { Show, type JSX } from 'solid-js';
import { changeSettings } from '../../../campaign/situation.ts';
import { SEQUENCE } from '../../../campaign/state.ts';
import { toggled } from '../../../kernel/lists.ts';
import { turnsBetween, turnText } from '../../../ocs/calendar.ts';
import { mapsText } from '../../../ocs/maps.ts';
import { scenarioOf } from '../../../ocs/scenarios.ts';
import { useGame } from '../../game/GameContext.tsx';
import { MySideSwitch } from '../../game/MySideSwitch.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { IconButton } from '../../parts/Icon.tsx';
import { lazy } from '../../parts/lazy.ts';
import { useTitle } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { UndoButtons } from '../../parts/UndoButtons.tsx';
import { soleSide } from './AdminPhase.tsx';
import { useSheet } from './context.ts';
import { factTexts } from './SideCard.tsx';
import { TurnTrack } from './TurnTrack.tsx';

const SituationDialog = lazy(() => import('./dialogs/SituationDialog.tsx'));

export function TurnHeader(): JSX.Element {
  const game = useGame();
  const { live, campaign, record, turn, editable, act } = useSheet();
  const follows = (): boolean => record().settings.extras.includes(SEQUENCE);
  const query = useQuery();
  const index = (): number => campaign().records.indexOf(record());
  const length = (): number =>
    turnsBetween(game, campaign().setup.turn, campaign().current.settings.last).length;
  const neighbour = (step: number): string | undefined => campaign().records[index() + step]?.turn;
  const facts = (): string => {
    const { maps, scenario } = record().settings;
    const side = soleSide(record());
    return [
      game.mapSets.length > 1 ? mapsText(game, maps) : (scenarioOf(game, scenario) ?? game).name,
      ...(side ? factTexts(record(), side) : []),
    ].join(' · ');
  };
  useTitle(() => turnText(turn()));
  return (
    <header class="turn-head">
      <a class="turn-campaign" href="#/campaigns">
        {live.snapshot().journal.name}
      </a>
      <UndoButtons live={live} when={(event) => turnText(event.turn)} />
      <div class="turn-date">
        <IconButton
          icon="left"
          label="Earlier turn"
          disabled={!neighbour(-1)}
          onClick={() => query.set({ turn: neighbour(-1) })}
        />
        <h1 aria-live="polite">
          {turnText(turn())}{' '}
          <small>
            turn {index() + 1} of {length()}
          </small>
        </h1>
        <IconButton
          icon="right"
          label="Later turn"
          disabled={!neighbour(1)}
          onClick={() => query.set({ turn: neighbour(1) })}
        />
      </div>
      <TurnTrack index={index()} length={length()} />
      <div class="turn-facts">
        <small>{facts()}</small>
        <Show when={editable()}>
          <button
            type="button"
            class="quiet no-print"
            aria-pressed={follows()}
            onClick={() =>
              act(changeSettings({ extras: toggled(record().settings.extras, SEQUENCE, !follows()) }))
            }
          >
            Phases
          </button>
          <DialogButton class="quiet" text="Situation">
            {(close) => <SituationDialog onClose={close} />}
          </DialogButton>
        </Show>
      </div>
      <Show when={campaign().current.settings.sides.length > 1}>
        <div class="turn-side no-print">
          <MySideSwitch live={live} hideLabel />
        </div>
      </Show>
    </header>
  );
}
