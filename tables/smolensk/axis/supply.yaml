source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

kind: supply
title: Axis supply
dice: 2d6
columns: [8 Jul-15 Aug, 19 Aug+]
from:    [1941-07-08,   1941-08-19]
rows:
  2-3:   [3,            1]
  4-5:   [5,            2]
  6-8:   [7,            3]
  9-10:  [9,            4]
  11-12: [11,           5]
