source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

kind: repls
title: Soviet repls
dice: 2d6
columns: [Pax, AR2 Eq, AR3 Eq, AR4 Eq, AR5 Eq, Air, SR]
rows:
  2-3:   [1,   '-',    '-',    '-',    '-',    1,   '-']
  4-5:   [1,   1,      '-',    '-',    '-',    1,   '-']
  6-7:   [1,   1,      1,      '-',    '-',    1,   '-']
  8-10:  [2,   '-',    2,      1,      '-',    2,   Y]
  11-12: [3,   '-',    '-',    2,      1,      2,   Y]
awards:
  AR2 Eq: { use: 'Rebuilds one unit of AR 2 or less, this turn or never.' }
  AR3 Eq: { use: 'Rebuilds one unit of AR 3 or less, this turn or never.' }
  AR4 Eq: { use: 'Rebuilds one unit of AR 4 or less, this turn or never.' }
  AR5 Eq: { use: 'Rebuilds one unit of AR 5 or less, this turn or never.' }
  Air: { use: This turn or never. }
  SR: { use: Roll on the special table. }
notes: [Pax can be saved (1.7).]
