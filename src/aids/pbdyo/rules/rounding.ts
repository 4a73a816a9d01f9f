import Fraction from 'fraction.js';

/** To the nearest half, ties upward. Fractions keep a tie such as 7.5 × 2.3 from falling just short. */
export function roundHalf(value: Fraction | number): number {
  return new Fraction(value).mul(2).add(1, 2).floor().valueOf() / 2;
}

export function percentOf(value: number, percent: number): Fraction {
  return new Fraction(value * percent).div(100);
}
