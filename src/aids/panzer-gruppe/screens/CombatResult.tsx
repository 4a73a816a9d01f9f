import { For, Show, type JSX } from 'solid-js';
import { Disclosure } from '../../../ui/parts/Page.tsx';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { ThrownDice } from '../../../ui/parts/Throws.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { notes } from '../panzer.table.ts';
import type { Change } from '../rules/events.ts';
import type { Game, Played } from '../rules/game.ts';
import { sideAndName } from '../rules/roster.ts';
import { PARTIES } from '../rules/vocabulary.ts';
import { changeText, dieName, outcomeText, scoreWorking } from '../rules/words.ts';

interface ResultProps {
  game: Game;
  combat: Played<'combat'>;
}

export function headline({ forces }: Game, { engagement, outcome }: Played<'combat'>): string {
  const defender = engagement.attacker === 'blue' ? 'red' : 'blue';
  return outcomeText(outcome, {
    attacker: forces[engagement.attacker].name,
    defender: forces[defender].name,
  });
}

export function CombatResult(props: ResultProps): JSX.Element {
  const outcome = (): Played<'combat'>['outcome'] => props.combat.outcome;
  const named = ({ unit, name }: Change): string => {
    const side = props.game.units.get(unit)?.side;
    return side ? sideAndName(props.game, { side, name }) : name;
  };
  return (
    <>
      <Show when={outcome().scores}>
        {(scores) => (
          <p>
            Attack {scores().attacker.total} against defence {scores().defender.total}.
          </p>
        )}
      </Show>
      <ThrownDice throws={props.combat.dice} name={dieName} />
      <Working
        lines={outcome().changes.map((change) => ({ label: named(change), value: changeText(change) }))}
      />
      <Show when={outcome().mayAdvance}>
        <p>The attacker may advance into the hex.</p>
      </Show>
      <Show when={outcome().mayExploit}>
        <p>Mech and cavalry behind this attack may exploit, if they did not fight.</p>
      </Show>
      <Show when={outcome().changes.some(({ fate }) => fate === 'retreats')}>
        <small>The sheet does not say how far a retreat goes.</small>
      </Show>
      <Disclosure summary="Working">
        <Show when={outcome().scores}>
          {(scores) => (
            <For each={PARTIES}>
              {(party) => <Working lines={scoreWorking(props.combat, party, scores()[party])} />}
            </For>
          )}
        </Show>
        <ReadingNotes notes={notes} numbers={outcome().readings} />
      </Disclosure>
    </>
  );
}
