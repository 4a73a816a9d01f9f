import type { JSX } from 'solid-js';
import {
  rollWeather,
  weatherOf,
  zoneGroups,
  type WeatherDice as Typed,
} from '../../../../campaign/weather.ts';
import { zonesText } from '../../../../campaign/words.ts';
import { rules } from '../../../../data/rules.ts';
import type { Roll } from '../../../../kernel/dice.ts';
import { automaticGround } from '../../../../ocs/weather/weather.ts';
import { DiceSequence, type Throw } from '../../../parts/DiceSequence.tsx';
import { useSheet } from '../context.ts';

export default function WeatherDice(props: { onClose: () => void }): JSX.Element {
  const { record, turn, act } = useSheet();
  const throws = (): (Throw & { zone: string; die: keyof Typed })[] =>
    zoneGroups(rules.game, record()).flatMap((zones) => {
      const [zone = ''] = zones;
      const dice = automaticGround(rules.game.weather, turn())
        ? (['flight'] as const)
        : (['ground', 'flight'] as const);
      return weatherOf(record(), zone)
        ? []
        : dice.map((die) => ({ zone, die, count: 1, label: `${zonesText(rules, zones)}: ${die} die` }));
    });
  const done = (rolls: readonly Roll[]): void => {
    const typed: Record<string, Typed> = {};
    throws().forEach(({ zone, die }, i) => (typed[zone] = { ...typed[zone], [die]: rolls[i] }));
    act(rollWeather(turn(), typed));
  };
  return (
    <DiceSequence
      title="Weather: your dice"
      next={(rolls) => throws()[rolls.length]}
      onDone={done}
      onClose={props.onClose}
    />
  );
}
