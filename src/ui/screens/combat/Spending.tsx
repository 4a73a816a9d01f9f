import { createSignal, For, Show, type JSX } from 'solid-js';
import { spentText, TOKENS_PER_SP } from '../../../campaign/charts/words.ts';
import { range } from '../../../kernel/lists.ts';
import { supplyRuleText } from '../../../ocs/combat/unit-words.ts';
import { sideNamed } from '../../../ocs/game.ts';
import { useCharts } from '../../game/charts.ts';
import type { LoggedRoll } from '../../game/chart-log.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Segmented } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { createTask } from '../../parts/task.ts';
import { complain } from '../../parts/Toast.tsx';
import type { Outcome } from './play-sheet.ts';

const MAX_TOKENS = 29;

/** Puts a roll's cost down as spent: in one tap if it is known, or else by asking. Another tap takes it off. */
export function Spending(props: { logged: LoggedRoll; sides: Outcome['sides'] }): JSX.Element {
  const game = useGame();
  const { unitRules } = useCharts();
  const task = createTask(complain);
  const [asking, setAsking] = createSignal(false);
  const [defence, setDefence] = createSignal(unitRules.supply.defence);
  const both = (): string[] => [props.sides.attacker, props.sides.defender];
  const text = (sp: (side: string) => number | undefined): string =>
    both()
      .map((side) => sp(side) ?? 0)
      .filter((one) => one > 0)
      .map(spentText)
      .join(' / ');
  const spent = (): string => text(props.logged.spent);
  const spend = (costs: Readonly<Record<string, number>>): void => {
    const logged = props.logged;
    setAsking(false);
    task.run(() => logged.spend(costs));
  };
  const toggle = (): void => {
    const { costs } = props.logged.event;
    if (spent()) spend(Object.fromEntries(both().map((side) => [side, 0])));
    else if (costs) spend(costs);
    else setAsking(true);
  };
  const pay = (tokens: number): void =>
    spend({
      [props.sides.attacker]: tokens / TOKENS_PER_SP,
      [props.sides.defender]: defence() / TOKENS_PER_SP,
    });
  return (
    <>
      <button type="button" aria-pressed={Boolean(spent())} onClick={toggle}>
        {spent() ? `Spent ${spent()}` : `Spend ${text((side) => props.logged.event.costs?.[side]) || 'SP'}`}
      </button>
      <Show when={asking()}>
        <Dialog title="Combat supply" onClose={() => setAsking(false)}>
          <small>{supplyRuleText(unitRules)}</small>
          <Segmented
            label={`${sideNamed(game, props.sides.defender).name} pays`}
            options={range(0, unitRules.supply.defence).map((value) => ({ value, label: `${value}T` }))}
            value={defence()}
            onChange={setDefence}
          />
          <fieldset class="field">
            <legend>{sideNamed(game, props.sides.attacker).name} pays</legend>
            <div class="desk-grid">
              <For each={range(0, MAX_TOKENS)}>
                {(tokens) => (
                  <button type="button" onClick={() => pay(tokens)}>
                    {tokens}T
                  </button>
                )}
              </For>
            </div>
          </fieldset>
        </Dialog>
      </Show>
    </>
  );
}
