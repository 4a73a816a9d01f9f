source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Barrage Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

# Barrage strength, and what artillery pays in tokens before any shift.
columns: [1 or less, 2, 3-4, 5-7, 8-11, 12-16, 17-24, 25-40, 41-68, 69-116, 117+]
costs:   [1,         1, 2,   2,   2,    3,     3,     4,     6,     8,      10]

# Two dice, with no modifier.
rows:
  2:  ['-', '-', '-', '-', '-',     '-',     '-',     '-',     '-',     DG,      DG]
  3:  ['-', '-', '-', '-', '-',     '-',     '-',     '-',     DG,      DG,      DG]
  4:  ['-', '-', '-', '-', '-',     '-',     '-',     DG,      DG,      DG,      DG]
  5:  ['-', '-', '-', '-', '-',     '-',     DG,      DG,      DG,      DG,      '[1/2]']
  6:  ['-', '-', '-', '-', '-',     DG,      DG,      DG,      DG,      '[1/2]', '[1/2]']
  7:  ['-', '-', '-', '-', DG,      DG,      DG,      DG,      '[1/2]', '[1/2]', 1/2]
  8:  ['-', '-', '-', DG,  DG,      DG,      DG,      '[1/2]', '[1/2]', 1/2,     1/2]
  9:  ['-', '-', DG,  DG,  DG,      '[1/2]', '[1/2]', '[1/2]', 1/2,     1/2,     1/2]
  10: ['-', DG,  DG,  DG,  '[1/2]', '[1/2]', 1/2,     1/2,     1/2,     1,       1]
  11: [DG,  DG,  DG,  1/2, 1/2,     1/2,     1/2,     1/2,     1,       1,       2]
  12: [DG,  1/2, 1/2, 1/2, 1/2,     1,       1,       1,       1,       2,       3]

# Column shifts: a positive one goes right.
density:
  - { upToRe: 1,    shift: -1 }
  - { upToRe: 3,    shift: 0 }
  - { upToRe: 4,    shift: 1 }
  - { upToRe: 5,    shift: 2 }
  - { upToRe: 6,    shift: 3 }
  - { upToRe: null, shift: 4 }
maxRePerFormation: 3
lines:
  - { id: open,            name: Open,            shift: 0 }
  - { id: close,           name: Close,           shift: -1 }
  - { id: very-close,      name: Very Close,      shift: -1 }
  - { id: extremely-close, name: Extremely Close, shift: -2 }
shifts: { hedgehog: -1, unspotted: -3, stratMode: 3, shortRange: 1, longRange: -1 }
shortRangeHexes: 10

# What a DG unit's barrage strength is multiplied by.
dgStrength: 0.5
# A 1/2 takes a step on one more die of at least this.
halfLossAtLeast: 4
# A hedgehog of at least this level turns [1/2] into DG.
bracketHedgehog: 3

# What results become when ships fire (18.3b). The chart has no entry for a 3; one transcription gives 2.
ships: { '[1/2]': DG, 1/2: DG, 1: 1/2, 2: 1, 3: 2 }
shipsUnconfirmed: [3]

notes:
  - 'DG: every combat unit is disorganized. 1, 2, 3: that many steps, and DG. 1/2: DG, and a step on one more die of 4-6.'
  - '[1/2] counts as 1/2 for spotted artillery against a hedgehog of level 2 at most, and otherwise as DG.'
  - One transcription of four dissents on roll 11 at 5-7 and 8-11, and one on the cost of 41-68.
