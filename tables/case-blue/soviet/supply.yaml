source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant), read in translation
confidence: single-source

kind: supply
title: Soviet supply

dice: 2d6
columns: [1 or less, 2, 3,  4,  5,  6,  7,  8,  9, 10, 11, 12 or more]
rows:
  2-3:   [1,         2, 4,  5,  6,  7,  8, 10, 11, 12, 13, 14]
  4-5:   [2,         3, 5,  6,  8, 10, 11, 13, 14, 16, 18, 19]
  6-8:   [2,         4, 6,  8, 10, 12, 14, 16, 18, 20, 22, 24]
  9-10:  [2,         5, 7,  9, 12, 14, 16, 18, 21, 23, 25, 28]
  11-12: [3,         5, 8, 10, 13, 15, 18, 20, 23, 25, 28, 30]

status:
  columns: ['1941',  1942+]
  from:    [1941-10, 1942-01]
  rows:
    gbii:  [5,       5]
    eatg:  [3,       5]
    cb:    [1,       2]
  focusBonus: 2
  shifts:
    - { fact: stalingrad, value: -1 }
    - { fact: grozny, value: -1 }
    - { fact: astrakhan, value: -2 }
    - { fact: moscow, value: -4 }
