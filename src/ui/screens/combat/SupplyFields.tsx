import { Show, type JSX } from 'solid-js';
import type { Source } from '../../../ocs/combat/supply.ts';
import { paymentText } from '../../../ocs/combat/unit-words.ts';
import type { Weighed } from '../../../ocs/combat/weigh.ts';
import { Segmented, Toggle, type Option } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import { Working } from '../../parts/Working.tsx';
import { MAX_TOKENS, type BattleInputs } from './battle-query.ts';

const DEFENCE: readonly Option<Source>[] = [
  { value: 'tokens', label: 'Tokens' },
  { value: 'stocks', label: 'Internal stocks' },
  { value: 'none', label: 'Nothing: half' },
];

export function SupplyFields(props: {
  battle: BattleInputs;
  weighed: Weighed | undefined;
  onChange: (change: Partial<BattleInputs>) => void;
}): JSX.Element {
  return (
    <>
      <Show when={props.weighed}>
        {(weighed) => (
          <Working
            lines={[
              { label: 'The attacker pays', value: paymentText(weighed().attackers.payment) },
              { label: 'The defender pays', value: paymentText(weighed().defenders.payment) },
            ]}
          />
        )}
      </Show>
      <Segmented
        label="The defender pays with"
        options={DEFENCE}
        value={props.battle.defenceSupply}
        onChange={(defenceSupply) => props.onChange({ defenceSupply })}
      />
      <Toggle
        label="The attacker is short of tokens"
        hint="Internal stocks are allowed only for what supply on the map cannot cover."
        checked={props.battle.tokens !== null}
        onChange={(short) => props.onChange({ tokens: short ? 0 : null })}
      />
      <Show when={props.battle.tokens !== null}>
        <Stepper
          label="Tokens in reach"
          value={props.battle.tokens ?? 0}
          min={0}
          max={MAX_TOKENS}
          onChange={(tokens) => props.onChange({ tokens })}
        />
        <small>Exhausted units are paid first, then the largest. You may split the tokens another way.</small>
      </Show>
      <Disclosure summary="More rules" open={props.battle.noExploit || props.battle.proportional}>
        <Toggle
          label="No exploit"
          hint="In the Exploitation Phase, or from two hexes that are not adjacent."
          checked={props.battle.noExploit}
          onChange={(noExploit) => props.onChange({ noExploit })}
        />
        <Toggle
          label="Proportional losses"
          hint="Optional rule 21.2: strength falls with the steps lost."
          checked={props.battle.proportional}
          onChange={(proportional) => props.onChange({ proportional })}
        />
      </Disclosure>
    </>
  );
}
