import { Show, type JSX } from 'solid-js';
import type { Premises } from '../../../campaign/forecast/plan.ts';
import { formatMaps } from '../../../ocs/maps.ts';
import type { SideFacts } from '../../../ocs/situation.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { SideSwitch } from '../../game/side-switch.tsx';
import { CheckedMapsFields } from '../../game/situation/CheckedMapsFields.tsx';
import { FactsFields, StandingFields } from '../../game/situation/FactsFields.tsx';
import { OptionFields } from '../../game/situation/OptionFields.tsx';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { campaignFacts, cleared, factsParams, listParam, SIDE_PARAMS, WHAT_IF_PARAMS } from './premises.ts';

export default function SituationDialog(props: { premises: Premises; onClose: () => void }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const setFacts = (facts: SideFacts): void => {
    const usual = campaignFacts(openCampaign()?.state(), props.premises.side);
    query.set({ ...cleared(WHAT_IF_PARAMS), ...factsParams(facts, usual) });
  };
  return (
    <Dialog title="Situation to plan for" onClose={props.onClose}>
      <Show when={openCampaign()}>
        <small>For the forecast only.</small>
      </Show>
      <SideSwitch sides={game.sides} side={props.premises.side} drops={SIDE_PARAMS} />
      <Show when={game.scenarios.length > 0 && !openCampaign()}>
        <Select
          label="Scenario"
          options={[{ value: '', label: 'None' }, ...optionsOf(game.scenarios)]}
          value={props.premises.scenario ?? ''}
          onChange={(scenario) => query.set({ ...cleared(['date', 'to', 'maps']), scenario })}
        />
      </Show>
      <FactsFields
        side={props.premises.side}
        facts={props.premises.facts}
        turn={props.premises.first}
        onChange={setFacts}
      />
      <Show when={game.mapSets.length > 1}>
        <Disclosure summary="Map sets">
          <CheckedMapsFields
            maps={props.premises.maps}
            onChange={(maps) => query.set({ maps: formatMaps(game, maps) })}
          />
        </Disclosure>
      </Show>
      <Disclosure summary="A scenario's own figures">
        <StandingFields
          side={props.premises.side}
          facts={props.premises.facts}
          maps={props.premises.maps}
          onChange={setFacts}
        />
      </Disclosure>
      <Show when={game.options.length > 0}>
        <Disclosure summary="Other readings">
          <OptionFields
            options={props.premises.options}
            onChange={(options) => query.set({ options: listParam(options) })}
          />
        </Disclosure>
      </Show>
      <div class="action-bar">
        <button type="button" class="primary" onClick={() => props.onClose()}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
