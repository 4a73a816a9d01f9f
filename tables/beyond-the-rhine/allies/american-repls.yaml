source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: repls
for: American
title: American repls
dice: 2d6
modifiers:
  - { year: 1945, value: 1 }
columns:      [Ftr, Other, Pax, Eq,  Misc]
rows:
  2 or less:  ['-', '-',   '-', '-', '-']
  3:          ['-', '-',   '-', '-', '-']
  4-5:        ['-', '-',   '-', '-', '-']
  6:          ['-', '-',   1,   '-', '-']
  7:          ['-', '-',   1,   1,   '-']
  8-9:        [1,   1,     2*,  1,   '-']
  10:         [2,   2,     2*,  2,   1]
  11:         [2,   2,     2*,  3,   1]
  12 or more: [2,   2,     3*,  3,   1+]

marks:
  '*': { text: One less from 1 November to 29 March (3.2a)., value: -1, from: '1944-11-01', to: '1945-03-29' }
  '+': { text: Also a Bridge Check marker (1.8b)., gives: bridge-check }

awards:
  Ftr: { use: 'Restores one P-38, P-47, P-51, Spitfire, Tempest or Typhoon, this turn or never.' }
  Other: { use: 'Restores one A-20, A-26, B-25, B-26, C-47 or Mosquito, this turn or never.' }
  Misc: { use: 'One independent unit, one step of an artillery division, or one empty truck or mule point, this turn or never.' }
  Bridge Check marker: { id: bridge-check }

notes:
  - The French draw on these too.
  - Eq cannot rebuild aircraft.
