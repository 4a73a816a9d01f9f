source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), German Supply Table
confidence: printed

kind: supply
title: German supply

# SPs, by two dice and supply status.
dice: 2d6
columns: [1 or less, 2, 3, 4, 5,  6,  7,  8,  9, 10, 11, 12, 13+]
rows:
  2-3:   [1,         2, 2, 3, 4,  5,  6,  7,  8,  9, 11, 12, 13]
  4-5:   [2,         2, 3, 4, 5,  6,  8,  9, 10, 11, 13, 15, 18]
  6-8:   [2,         3, 4, 5, 6,  8, 10, 11, 12, 13, 15, 18, 21]
  9-10:  [2,         3, 5, 6, 7,  9, 12, 13, 14, 15, 17, 20, 24]
  11-12: [3,         4, 5, 6, 8, 10, 13, 14, 16, 18, 20, 24, 28]

# Our copy of this row has 14 numbers for 13 columns. Above, its 10 is left out; here, its last number.
otherReading:
  option: other-supply-row
  rows:
    2-3: [1,         2, 2, 3, 4,  5,  6,  7,  8,  9, 10, 11, 12]

# Each full or short-sheet map set adds its figure to the status.
status:
  columns: [Oct-Nov 41, Dec 41-Jan 42, Feb-Mar 42, Apr-Dec 42, Jan 43+]
  from:    [1941-10,    1941-12,       1942-02,    1942-04,    1943-01]
  rows:
    gbii:  [6,          4,             5,          5,          4]
    eatg:  [2,          1,             2,          3,          4]
    cb:    [0,          1,             1,          2,          2]
  focusBonus: 2
  shifts:
    - { fact: maikop, value: 1, readings: [27] }
    - { fact: grozny, value: 1, readings: [27] }
uncountedReadings: [23]
