// Links to the desk. An address hands its inputs to the draft, and keeps only the weather.
import { useLocation, useNavigate } from '@solidjs/router';
import { createEffect, on } from 'solid-js';
import { useGame } from '../../game/GameContext.tsx';
import { COUNT_AS } from '../../game/weather-picker/surface.ts';
import type { Entry, Values } from './entry.ts';
import { useSetting } from './setting.ts';

/** A link with no more than these leaves the draft as it is. */
const SWITCHES = ['way', 'overrun'];

/** A link may leave out a figure that is usual. Its combat is no overrun unless it says so, in any phase. */
function withUsual(view: string, given: Values): Values {
  const has = (...names: string[]): boolean => names.some((name) => name in given);
  if (view === '' && has('attack', 'defence'))
    return { 'attacker-ar': '3', 'defender-ar': '3', overrun: '0', ...given };
  if (view === '' && has('stack1', 'defenders')) return { overrun: '0', ...given };
  if (view === 'barrage' && Object.keys(given).some((name) => name !== 'place'))
    return { strength: '12', re: '2', ...given };
  if (view === 'attrition' && has('ar', 'steps'))
    return { stacks: `${given['ar'] ?? 0}/${given['steps'] ?? 3}` };
  return given;
}

export function takeAddress(view: string, entry: Entry): void {
  const [address, navigate, setting] = [useLocation(), useNavigate(), useSetting()];
  const weather = ['weather', 'zone', COUNT_AS, ...useGame().weather.streaks.map(({ id }) => id)];
  // The flak form has a `zone` of its own.
  const stays = ([name]: [string, string]): boolean => ['', 'refit'].includes(view) && weather.includes(name);
  createEffect(
    on(
      () => address.search,
      (search) => {
        const all = [...new URLSearchParams(search)];
        if (all.every(stays) || !address.pathname.startsWith('/combat')) return;
        const { side, phase, ...rest } = Object.fromEntries(all.filter((pair) => !stays(pair)));
        setting.set({ ...(side && { side }), ...(phase && { phase }) });
        if (Object.keys(rest).some((name) => !SWITCHES.includes(name))) entry.replace(withUsual(view, rest));
        else if (Object.keys(rest).length > 0) entry.set(rest);
        const kept = new URLSearchParams(all.filter(stays)).toString();
        navigate(`${address.pathname}${kept && `?${kept}`}`, { replace: true, scroll: false });
      },
    ),
  );
}

/** The address that shows someone else these inputs. */
export function addressOf(values: Values): string {
  const [path = '', search] = location.hash.split('?');
  const all = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), ...values });
  return new URL(`${path}?${all.toString()}`, location.href).href;
}
