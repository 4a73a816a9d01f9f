source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Attrition Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk and theresia0168/ocs-assistant
confidence: cross-checked

# The best action rating among the Out of Supply units.
columns: [0, 1, 2, 3, 4, 5]

# Steps lost on two dice.
rows:
  2:          [1,   0,   0,   0,   0,   0]
  3:          [1,   1,   0,   0,   0,   0]
  4:          [2,   1,   1,   0,   0,   0]
  5:          [2,   2,   1,   0,   0,   0]
  6:          [4,   2,   2,   1,   0,   0]
  7:          [4,   4,   2,   1,   0,   0]
  8:          [All, 4,   4,   2,   1,   0]
  9:          [All, All, 4,   2,   1,   1]
  10:         [All, All, All, 4,   2,   1]
  11:         [All, All, All, 4,   4,   2]
  12:         [All, All, All, All, All, 4]
  13 or more: [All, All, All, All, All, All]

largeStack: { steps: 5, modifier: 3 }

notes:
  - Add 3 for five or more Out of Supply steps. DG does not lower the action rating here.
