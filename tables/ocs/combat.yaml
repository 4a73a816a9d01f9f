source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Combat Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

# The odds at the head of each column, on each terrain line.
lines:
  Open:            ['1:5', '1:4', '1:3', '1:2', '1:1', '2:1', '3:1',  '4:1',  '5:1',  '7:1',  '9:1',  '11:1', '13:1']
  Close:           ['1:4', '1:3', '1:2', '1:1', '2:1', '3:1', '4:1',  '6:1',  '8:1',  '10:1', '12:1', '15:1', '18:1']
  Very Close:      ['1:3', '1:2', '1:1', '2:1', '3:1', '4:1', '6:1',  '9:1',  '12:1', '15:1', '18:1', '21:1', '24:1']
  Extremely Close: ['1:2', '1:1', '2:1', '3:1', '4:1', '8:1', '12:1', '16:1', '20:1', '28:1', '36:1', '44:1', '52:1']

# Two dice, plus the attacker's action rating, less the defender's and the hedgehog level.
rows:
  1 or less:  [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     AL1/DL1o1]
  2:          [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/DL1o1,   Ao1/DL1o1]
  3:          [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1]
  4:          [AL2/-,     AL2/-,     AL2/-,       AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2]
  5:          [AL2/-,     AL2/-,     AL2/-,       AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2]
  6:          [AL2/-,     AL2/-,     AL1o1/-,     AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ae4/DL1o2,   Ae4/DL1o2]
  7:          [AL1o1/-,   AL1o1/-,   AL1o1/Do1,   AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG]
  8:          [AL1o1/-,   AL1o1/Do1, AL1o1/Do1,   AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG]
  9:          [AL1o1/Do1, AL1o1/Do1, AL1o1/Do1,   AL1/Do1,     Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG]
  10:         [AL1o1/Do1, AL1o1/Do1, AL1/Do1,     Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG]
  11:         [AL1o1/Do1, AL1/Do1,   Ao1/Do1,     Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG]
  12:         [AL1o1/Do1, Ao1/Do1,   Ao1/Do1,     Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  13:         [Ao1/Do1,   Ao1/Do1,   Ao1/DL1o1,   Ao1/DL1o1,   Ao1/DL1o2,   Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  14:         [Ao1/Do1,   Ao1/DL1o1, Ao1/DL1o1,   Ao1e4/DL1o2, Ao1e4/DL1o2, Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]
  15 or more: [Ao1/DL1o1, Ao1/DL1o1, Ao1e4/DL1o2, Ae4/DL1o2,   Ae4/DL1o2,   Ae3/DL2o2DG, Ae3/DL2o2DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG, Ae2/DL2o3DG]

actionRatings: { min: -1, max: 5 }
maxHedgehog: 4

notes:
  - 'A is the attacker and D the defender. L: steps lost. o: options, each a step or a hex of retreat. e: the action rating that earns Exploit Mode. DG: disorganized.'
  - 'At least three of four transcriptions agree on every cell. One dissents in five cells, named here by Open heading: roll 4 at 5:1 and 7:1, roll 13 at 1:1 and 7:1, and roll 14 at 1:5.'
