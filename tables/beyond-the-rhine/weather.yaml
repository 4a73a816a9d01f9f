source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

dice: { ground: 1d6, flight: 2d6 }
columns:          [Dry,  Mud, Snow, None, Limited, Normal]
rows:
  September:      [Auto, '-', '-',  2-3,  4-6,     7-12]
  October 1-12:   [Auto, '-', '-',  2-3,  4-6,     7-12]
  October 15-29:  [1-4,  5-6, '-',  2-4,  5-7,     8-12]
  November 1-15:  [1-2,  3-6, '-',  2-4,  5-7,     8-12]
  November 19-29: [1-2,  3-6, '-',  2-4,  5-8,     9-12]
  December 1-19:  [1-3,  4,   5-6,  2-5,  6-8,     9-12]
  December 22-29: [1-2,  '-', 3-6,  2-5,  6-8,     9-12]
  January 1-19:   ['-',  '-', Auto, 2-5,  6-8,     9-12]
  January 22-29:  [1,    '-', 2-6,  2-4,  5-8,     9-12]
  February 1-15:  [1-2,  3,   4-6,  2-4,  5-7,     8-12]
  February 19-26: [1-2,  3-4, 5-6,  2-4,  5-7,     8-12]
  March 1-8:      [1-3,  4-5, 6,    2-3,  4-7,     8-12]
  March 12-19:    [1-2,  3-6, '-',  2-3,  4-6,     7-12]
  March 22-29:    [1-3,  4-6, '-',  2-3,  4-6,     7-12]
  April:          [1-3,  4-6, '-',  2-3,  4-6,     7-12]

grounds:
  - { id: dry, name: Dry, movement: dry }
  - { id: mud, name: Mud, movement: mud, halfRefit: true }
  - { id: snow, name: Snow, movement: snow, halfRefit: true, effect: No seaborne assaults or pontoon rolls. }

flights:
  - { id: none, name: None, aliases: ['No'], text: No flight, restricted: true, effect: No missions. Refit and air arrivals go on. }
  - { id: limited, name: Limited, restricted: true, movementOnly: true, effect: 'Aircraft fly only in their own Movement Phase. No hip shoots, and no Interdiction (3.7b).' }
  - { id: normal, name: Normal, effect: Aircraft fly in every phase. }
