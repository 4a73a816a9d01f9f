import type { JSX } from 'solid-js';
import { capitalised } from '../../../kernel/text.ts';
import { Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { equip } from '../rules/commands.ts';
import { BARRAGES, MOST, type Extras } from '../rules/events.ts';
import { takesRestricted } from '../rules/limits.ts';
import { ammunitionOf, type Purchase } from '../rules/price.ts';
import type { Roster } from '../rules/roster.ts';
import type { Rules } from '../rules/schema/rules.ts';
import { BARRAGE_NAMES, EXTRA_NAMES } from '../words/force.ts';
import type { ForceProps } from './props.ts';

/** The ammunition and extras of one OBA module. */
export function Artillery(props: ForceProps & { purchase: Purchase; copy: number }): JSX.Element {
  const roster = (): Roster => props.force.roster;
  const prices = (): Rules['artillery'] => roster().rules.artillery;
  const extras = (): Extras => props.purchase.extras;
  const set = (change: Extras): void =>
    void props.live.act(equip(props.purchase.line.slot, props.copy, change));
  const restricted = (): boolean => takesRestricted(roster(), props.purchase.line);
  const barred = (): boolean => Boolean(roster().card?.side.barsObservers);
  const barrages = (): readonly NonNullable<Extras['barrage']>[] =>
    BARRAGES.filter((each) => each !== 'converting' || restricted() || extras().barrage === each);
  return (
    <>
      <Segmented
        label={EXTRA_NAMES.ammunition}
        options={ammunitionOf(roster()).map(({ id }) => ({ value: id, label: capitalised(id) }))}
        value={extras().ammunition ?? ammunitionOf(roster())[0]?.id}
        onChange={(ammunition) => set({ ammunition })}
      />
      <Segmented
        label={EXTRA_NAMES.barrage}
        options={[
          { value: undefined, label: 'None' },
          ...barrages().map((value) => ({ value, label: BARRAGE_NAMES[value] })),
        ]}
        value={extras().barrage}
        onChange={(barrage) => set({ barrage })}
      />
      <div class="fields">
        <Stepper
          label={EXTRA_NAMES.registered}
          value={extras().registered ?? 0}
          min={0}
          max={prices().registeredHex.most}
          whenDone
          onChange={(registered) => set({ registered })}
        />
        <Stepper
          label="OP tank's price in SPP"
          value={extras().opTank ?? 0}
          min={0}
          max={MOST.points}
          step={0.5}
          decimals
          whenDone
          onChange={(opTank) => set({ opTank })}
        />
      </div>
      <small>No list prices an OP tank, so agree on a price. 0 means none.</small>
      <Toggle
        label={EXTRA_NAMES.observer}
        hint={barred() ? 'Barred by the scenario' : `${prices().observer} SPP`}
        checked={Boolean(extras().observer)}
        disabled={barred() && !extras().observer}
        onChange={(observer) => set({ observer })}
      />
      <Toggle
        label={EXTRA_NAMES.plane}
        hint={
          restricted()
            ? `${prices().plane} SPP`
            : `This, like conversion, needs ${prices().restricted.calibre}+ mm, no rockets, and ${prices().restricted.from} or later`
        }
        checked={Boolean(extras().plane)}
        disabled={!restricted() && !extras().plane}
        onChange={(plane) => set({ plane })}
      />
    </>
  );
}
