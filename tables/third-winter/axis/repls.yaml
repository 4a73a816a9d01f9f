source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

kind: repls
title: German repls
dice: 2d6
columns: [Pax, AR4 Eq, AR5 Eq, Air, Ally, SR]
rows:
  2-4:   ['-', '-',    '-',    '-', '-',  '-']
  5-7:   [1,   1,      '-',    1,   '-',  Y]
  8-9:   [1,   '-',    1,      1,   '-',  Y]
  10-12: [2,   '-',    1,      1,   1,    Y]
awards:
  AR4 Eq: { use: 'Rebuilds one unit of AR 4 or less, but no Tiger, this turn or never.' }
  AR5 Eq: { use: 'Rebuilds one unit of AR 5 or less, but no Tiger, this turn or never.' }
  Ally: { use: For Rumanians and Hungarians. }
  Air: { use: This turn or never. }
  SR: { use: Roll on the special table. }
notes: [Pax and Ally can be saved (1.7).]
