import Fraction from 'fraction.js';
import { InputError } from '../../kernel/errors.ts';
import { plainDigits } from '../../kernel/text.ts';
import type { Line, Odds } from './table.ts';

const HALF = new Fraction(1, 2);
const TERM = /^(?:(\d{1,6}(?:\.\d{0,20})?|\.\d{1,20})|(?:(\d{1,6}) +)?(\d{1,6})\/([1-9]\d{0,5}))$/;

/** Reads a strength exactly: `12`, `9.75`, `9,75`, `10/3`, `3 1/3`, or a sum of products such as `4×2+5×½`. */
export function parseStrength(text: string, what = 'strength'): Fraction {
  const figure = (factor: string): Fraction => {
    const match = TERM.exec(factor.trim().replace(',', '.').replace(/^½$/, '1/2'));
    if (!match) {
      throw new InputError(
        'bad-strength',
        `"${text}" is not a ${what}: give one like 12, 9.75, 10/3 or 4+6.`,
      );
    }
    const [, decimal, whole = 0, top, bottom] = match;
    return decimal === undefined
      ? new Fraction(Number(top), Number(bottom)).add(Number(whole))
      : new Fraction(`0${decimal}${decimal.includes('.') ? '0' : ''}`);
  };
  const product = (term: string): Fraction =>
    term
      .split(/[×*]/)
      .map(figure)
      .reduce((a, b) => a.mul(b));
  return totalOf(plainDigits(text).split('+').map(product));
}

/** A half or more goes up. */
export const roundHalfUp = (value: Fraction): Fraction => value.add(HALF).floor();

/** The larger total over the smaller, rounded. Nothing is rounded before this. */
export function oddsOf(attack: Fraction, defence: Fraction): Odds {
  if (attack.equals(defence)) return { attack: 1, defence: 1 };
  if (defence.equals(0)) return { attack: 1, defence: 0 };
  if (attack.equals(0)) return { attack: 0, defence: 1 };
  return attack.gt(defence)
    ? { attack: roundHalfUp(attack.div(defence)).valueOf(), defence: 1 }
    : { attack: 1, defence: roundHalfUp(defence.div(attack)).valueOf() };
}

export const oddsText = ({ attack, defence }: Odds): string => `${attack}:${defence}`;

export const atLeast = (odds: Odds, heading: Odds): boolean =>
  odds.attack * heading.defence >= heading.attack * odds.defence;

/** The index of the highest heading that the odds reach; the first column for odds below them all. */
export function columnFor(line: Line, odds: Odds): number {
  return Math.max(
    0,
    line.headings.findLastIndex((heading) => atLeast(odds, heading)),
  );
}

interface NextColumn {
  readonly heading: Odds;
  /** The strength to add. */
  readonly more: Fraction;
  /** Whether exactly that much still falls short, because a half rounds in the defender's favour. */
  readonly mustExceed: boolean;
}

/** What the attacker lacks for the next column. `null` in the last one, or against no defence. */
export function nextColumn(line: Line, attack: Fraction, defence: Fraction): NextColumn | null {
  const heading = line.headings[columnFor(line, oddsOf(attack, defence)) + 1];
  if (!heading || defence.equals(0)) return null;
  const mustExceed = heading.attack === 1;
  const needed = mustExceed
    ? defence.div(HALF.add(heading.defence))
    : defence.mul(HALF.neg().add(heading.attack));
  return { heading, more: needed.sub(attack), mustExceed };
}

export const totalOf = (strengths: readonly Fraction[]): Fraction =>
  strengths.reduce((total, strength) => total.add(strength), new Fraction(0));
