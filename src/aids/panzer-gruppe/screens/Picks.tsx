import { Index, Show, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { Notice, Section } from '../../../ui/parts/Page.tsx';
import { tables } from '../panzer.table.ts';
import type { Engagement, Unit } from '../rules/events.ts';
import { rollsOf, tookPart } from '../rules/moves-made.ts';
import { inPlay, overstacked } from '../rules/roster.ts';
import { fighterBar, fighterOf, strength, type Fighter } from '../rules/strength.ts';
import type { Party } from '../rules/vocabulary.ts';
import { strengthText, SUPPLY_NAMES } from '../rules/words.ts';
import type { CombatDraft } from './combat-draft.ts';
import type { GameProps } from './shared.tsx';

type Pick = Engagement['units'][number];

function UnitPick(props: GameProps & { draft: CombatDraft; unit: Unit }): JSX.Element {
  const engagement = (): Engagement => props.draft.engagement();
  const arm = (): (typeof tables.units.arms)[Unit['arm']] => tables.units.arms[props.unit.arm];
  const picked = (): Pick | undefined => engagement().units.find(({ unit }) => unit === props.unit.id);
  /** A defender starts as stationary unless it has rolled to move today. */
  const fresh = (): Pick => {
    const { id, side } = props.unit;
    const game = props.live.state();
    const moved = rollsOf(game, { day: game.day, side, purpose: 'movement' }).some((made) =>
      tookPart(made, id),
    );
    return { unit: id, stationary: side !== engagement().attacker && !moved, supporting: false };
  };
  const fighter = (): Fighter => fighterOf(tables, props.live.state(), engagement(), picked() ?? fresh());
  const put = (pick: Pick | undefined): void => {
    const others = engagement().units.filter(({ unit }) => unit !== props.unit.id);
    props.draft.change({ units: pick ? [...others, pick] : others });
  };
  const hint = (): string => {
    const unit = props.unit;
    const line = strength(tables, engagement(), fighter());
    const bar = fighterBar(tables, fighter());
    if (bar) return bar;
    if (unit.arm === 'air')
      return `Air strike: an average die${unit.sp < unit.start ? `, less ${unit.start - unit.sp}` : ''}`;
    if (unit.arm === 'logistic') return 'No combat value: retreats with a loss.';
    if (picked())
      return `${arm().name}, ${strengthText(line)}${line.multipliers.length > 0 ? ` = ${line.adds}` : ''}`;
    return `${arm().name}, ${unit.sp} SP${unit.supply === 'supplied' ? '' : `, ${SUPPLY_NAMES[unit.supply].toLowerCase()}`}`;
  };
  return (
    <li>
      <Toggle
        label={props.unit.name}
        hint={hint()}
        checked={picked() !== undefined}
        disabled={!picked() && fighterBar(tables, fighter()) !== undefined}
        onChange={(on) => put(on ? fresh() : undefined)}
      />
      <Show when={picked()}>
        {(pick) => (
          <div class="row pg-pick-options" role="group" aria-label={props.unit.name}>
            <Show when={fighter().party === 'defender' && arm().reach}>
              {(reach) => (
                <Toggle
                  label={`Supports from up to ${plural(reach(), 'hex', 'hexes')}`}
                  checked={pick().supporting}
                  onChange={(supporting) => put({ ...pick(), supporting })}
                />
              )}
            </Show>
            <Show when={fighter().front && arm().digsIn}>
              <Toggle
                label="Stationary"
                checked={pick().stationary}
                onChange={(stationary) => put({ ...pick(), stationary })}
              />
            </Show>
          </div>
        )}
      </Show>
    </li>
  );
}

/** One side's units, to tick into the combat. */
export function Picks(props: GameProps & { draft: CombatDraft; party: Party }): JSX.Element {
  const engagement = (): Engagement => props.draft.engagement();
  const attacks = (): boolean => props.party === 'attacker';
  const inHex = (): Unit[] =>
    engagement()
      .units.map((pick) => fighterOf(tables, props.live.state(), engagement(), pick))
      .filter(({ party, front }) => party === 'defender' && front)
      .map(({ unit }) => unit);
  return (
    <Section title={attacks() ? 'Attackers and their support' : 'Defenders and their support'}>
      <ul class="list pg-list">
        <Index
          each={inPlay(props.live.state()).filter(
            ({ side }) => (side === engagement().attacker) === attacks(),
          )}
          fallback={<li class="muted">Add this side's units to the roster first.</li>}
        >
          {(unit) => <UnitPick live={props.live} draft={props.draft} unit={unit()} />}
        </Index>
      </ul>
      <Show when={!attacks() && overstacked(tables, inHex())}>
        <Notice tone="warn">These units are too many for one hex, unless your scenario allows it.</Notice>
      </Show>
    </Section>
  );
}
