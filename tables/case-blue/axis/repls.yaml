source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), German Repls
confidence: printed

kind: repls
title: German repls

# `core` marks the columns that take an allocation die under either reading.
awards:
  Fighter:   { core: true, use: 'Restores one reduced or dead German Bf.109 or Fw.190, this turn or never.', readings: [18, 19] }
  Other Air: { id: otherAir, core: true, use: 'Restores one reduced or dead German Ju.87, Ju.88 or He.111 (but no He.111z), this turn or never.', readings: [18, 19] }
  Pax:       { core: true }
  Eq:        { core: true }
  Truck:     { use: 'New Truck Points, whatever is in the dead pile.', loss: 'Remove regular Truck Points, never Organic Trucks. A shortfall is not carried over.' }
  Emergency: { use: 'Releases one counter of any size from the Emergency pool. Unused points lapse.', readings: [20] }

# By two dice, after modifiers.
dice: 2d6
columns:      [Fighter, Other Air, Pax, Eq, Truck, Emergency]
rows:
  1:          [0,       0,         0,   0,  -2,    0]
  2:          [0,       0,         0,   0,  -1,    0]
  3:          [0,       0,         0,   0,  -1,    0]
  4:          [0,       0,         0,   0,   0,    0]
  5:          [0,       0,         1,   0,   0,    0]
  6:          [0,       0,         1,   0,   0,    0]
  7:          [1,       0,         2,   0,   0,    0]
  8:          [1,       0,         2,   1,   0,    0]
  9:          [1,       1,         2,   1,   0,    0]
  10:         [2,       1,         2,   1,   0,    0]
  11:         [2,       1,         2,   2,   1,    1]
  12 or more: [2,       2,         3,   2,   1,    2]

modifiers:
  - { year: 1941, value: -1 }
  - { year: 1942, value: 0 }
  - { year: 1943, value: 1 }

# One die for each point, unless every map set is in play. "focus" is the Schwerpunkt's set.
allocation:
  rows: { 1-3: gbii, 4-5: eatg, 6: focus }
  focusWhenAlone: cb # With this set alone, it takes the focus result.
  noLossesWhenAlone: cb
  readings: [12, 13, 14, 15]
readings: [10]
uncountedReadings: [11]

notes:
  - Axis Allies have no repls of their own. German Pax and Eq rebuild their ground units, and nothing restores their aircraft.
  - Eq cannot rebuild aircraft.
