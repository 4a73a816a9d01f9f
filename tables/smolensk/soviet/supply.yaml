source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

kind: supply
title: Soviet supply
dice: 2d6
columns: [8 Jul-15 Aug, 19 Aug+]
from:    [1941-07-08,   1941-08-19]
rows:
  2-3:   [5,            3]
  4-5:   [7,            4]
  6-8:   [9,            5]
  9-10:  [11,           6]
  11-12: [13,           7]
