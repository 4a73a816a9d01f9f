import { listText } from '../../kernel/text.ts';
import type { Reading } from './readings.ts';

export const READINGS_CAUTION =
  'These are model-made judgements, with only a text copy of the Axis Booklet at hand. If your printed copy, your scenario or the errata say otherwise, follow them.';

export const CHOICE_WORDS: Readonly<Record<Reading['choice'], { name: string; meaning: string }>> = {
  option: { name: 'Option', meaning: 'A campaign can take the other reading.' },
  fact: { name: 'Fact', meaning: 'You tell the app, and can change it on any turn.' },
  question: { name: 'Question', meaning: 'You decide when it comes up. It never holds up the turn.' },
  fixed: { name: 'Fixed', meaning: 'There is no setting for it, but you can overrule any result.' },
};

export const readingsText = (numbers: readonly number[]): string[] =>
  numbers.length === 0
    ? []
    : [`${numbers.length === 1 ? 'Reading' : 'Readings'} ${listText(numbers.map(String))}.`];
