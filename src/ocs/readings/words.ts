import type { Reading } from './readings.ts';

export const READINGS_CAUTION =
  'These are model-made judgements from the text of the Axis Booklet. The printed page, the scenario set-ups and the publisher’s errata were not seen. Where those differ, follow them.';

export const CHOICE_WORDS: Readonly<Record<Reading['choice'], { name: string; meaning: string }>> = {
  option: { name: 'Option', meaning: 'A campaign can take the other reading.' },
  fact: { name: 'Fact', meaning: 'You tell the app, and can change it on any turn.' },
  question: { name: 'Question', meaning: 'You decide when it comes up. It never holds up the turn.' },
  fixed: { name: 'Fixed', meaning: 'There is no setting for it, but you can overrule any result.' },
};
