source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: repls
for: Commonwealth
title: Commonwealth repls
dice: 2d6
columns:      [Ftr, Other, Pax, Eq,  Misc]
rows:
  2 or less:  ['-', '-',   '-', '-', '-']
  3:          ['-', '-',   '-', '-', '-']
  4-5:        ['-', '-',   '-', '-', '-']
  6:          ['-', '-',   '-', '-', '-']
  7:          ['-', '-',   '-', 1,   '-']
  8-9:        [1,   1,     1,   1,   '-']
  10:         [1,   1,     1,   1,   1]
  11:         [1,   1,     2,   2,   1]
  12 or more: [1,   1,     2,   2,   1+]

marks:
  '+': { text: Also a Bridge Check marker (1.8b)., gives: bridge-check }

awards:
  Ftr: { use: 'Restores one P-38, P-47, P-51, Spitfire, Tempest or Typhoon, this turn or never.' }
  Other: { use: 'Restores one A-20, A-26, B-25, B-26, C-47 or Mosquito, this turn or never.' }
  Misc: { use: 'One independent unit, one step of an artillery division, or one empty truck or mule point, this turn or never.' }
  Bridge Check marker: { id: bridge-check }

notes:
  - These serve every ally but the Americans and the French.
  - Eq cannot rebuild aircraft.
