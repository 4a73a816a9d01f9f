source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

kind: repls
title: Soviet repls
dice: 2d6
modifiers:
  - { from: '1941-08-19', value: -1 }
columns:     [Ftr, Tac, Pax, Eq]
rows:
  6 or less: [0,   0,   0,   0]
  7-8:       [0,   0,   1,   0]
  9:         [1,   0,   2,   1]
  10:        [1,   1,   2,   1]
  11-12:     [2,   1,   2,   1]
