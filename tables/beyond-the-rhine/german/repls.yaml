source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: repls
title: German repls
dice: 2d6
modifiers:
  - { year: 1945, value: -1 }
  - { fact: ruhr, year: 1945, value: -1 }
  - { fact: saar, year: 1945, value: -1 }
  - { fact: broadfront-ended, value: -1 }
columns:     [Ftr, Jet, Pax, Eq,  Misc, FP,  HH,  Alarm, EP,  FA,  WaR, LR,  WW]
rows:
  3 or less: ['-', '-', '-', '-', '-',  1,   1,   '-',   Y,   Y,   '-', '-', '-']
  4-5:       ['-', '-', 1,   '-', '-',  '-', '-', Y,     '-', '-', '-', '-', '-']
  6:         ['-', '-', 1,   '-', '-',  '-', '-', Y,     '-', '-', '-', '-', Y]
  7:         [1,   '-', 2,   1,   '-',  '-', '-', Y,     '-', '-', '-', '-', Y]
  8:         [1,   '-', 2,   1,   '-',  '-', '-', Y,     '-', Y,   Y,   '-', Y]
  9:         [1,   '-', 2,   1,   '-',  '-', 1,   Y,     '-', Y,   Y,   '-', Y]
  10:        [2,   1,   2,   1,   1,    '-', 1,   Y,     Y,   Y,   Y,   Y,   Y]
  11:        [2,   1,   3,   1,   1,    1,   1,   Y,     Y,   Y,   Y,   Y,   Y]
  12:        [2,   1,   3,   2,   1,    1,   1,   Y,     Y,   Y,   Y,   Y,   Y]

awards:
  Ftr: { use: 'Restores one Me 109 or Fw 190, this turn or never.' }
  Jet: { use: 'Restores one Me 262, Arado or He 162, this turn or never.' }
  Misc: { use: 'One artillery, Werfer, mortar, HQ or pontoon unit, or one empty truck or wagon point, this turn or never.' }
  FP: { use: A Fester Platz unit with 1 SP (2.2). }
  HH: { use: 'A new level 1 hedgehog in trace, west of the Rhine and not touching it.' }
  Alarm: { use: Draw one unit from the Alarm Pool (2.2). }
  EP: { use: Ready one or two Emergency units (2.3). }
  FA: { use: 'Fire a free barrage of 15 at once, within 2 hexes of a city that the Germans hold.' }
  WaR: { use: 'From 19 October on, ready one panzer division (2.9b).' }
  LR: { use: Luftflotte Reich is released (2.2). }
  WW: { use: Upgrade one West Wall hex (1.5a). }

notes:
  - Eq cannot rebuild aircraft, and nothing restores a Ju 52 or Ju 88.
