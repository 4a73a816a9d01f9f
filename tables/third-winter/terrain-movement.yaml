source: Rebuilt from the code of one fan project (VANs135/OCS_EASTERN)
confidence: single-source

# A cell is movement points, "+n" for a hexside, All, P (prohibited), ne (no effect) or ot (use the other terrain).
columns: [Dry Track, Dry Truck, Dry Leg, Mud Track, Mud Truck, Mud Leg, Freeze Track, Freeze Truck, Freeze Leg]
rows:
  Open:                                      [1,    1,    1,    3,    8,    2,    1,    1,    1]
  Hills:                                     [1,    2,    1,    2,    6,    1,    1,    2,    1]
  Woods:                                     [2,    3,    1,    6,    All,  2,    2,    3,    1]
  Forest:                                    [3,    4,    2,    All,  All,  2,    3,    4,    2]
  Rough:                                     [3,    5,    2,    4,    6,    2,    3,    5,    2]
  Mountain:                                  [P,    P,    All,  P,    P,    All,  P,    P,    All]
  Swamp:                                     [P,    P,    3,    P,    P,    4,    5,    6,    3]
  Village:                                   [ot,   ot,   ot,   ot,   ot,   ot,   ot,   ot,   ot]
  Minor City:                                [1,    1,    1,    1,    1,    1,    1,    1,    1]
  Major City:                                [1,    1,    1,    1,    1,    1,    1,    1,    1]
  Road:                                      [1/2,  1/2,  1/2,  1,    2,    1,    1/2,  1/2,  1/2]
  Track or Railroad:                         [1,    1,    1,    1,    4,    1,    1,    1,    1]
  Minor River:                               ['+3', '+5', '+1', '+3', '+5', '+1', '+2', '+3', ne]
  Major River:                               [P,    P,    All,  P,    P,    All,  '+4', '+6', '+2']
  Volga-class River:                         [P,    P,    P,    P,    P,    P,    P,    P,    P]
  'Volga-class: ice, ferry or blown bridge': [P,    P,    All,  P,    P,    All,  P,    P,    All]
  Blocked:                                   [P,    P,    P,    P,    P,    P,    P,    P,    P]

blocks:
  - { id: dry, name: Dry }
  - { id: mud, name: Mud }
  - { id: freeze, name: Freeze }
