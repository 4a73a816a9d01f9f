source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

# A cell is movement points, "+n" for a hexside, All, P (prohibited), ne (no effect) or ot (use the other terrain).
columns: [Dry Track, Dry Truck, Dry Leg, Mud Track, Mud Truck, Mud Leg, Snow Track, Snow Truck, Snow Leg]
rows:
  Open:                       [1,     1,     1,     4,    8,    2,    2,     2,     2]
  Hills:                      [2,     3,     1,     4,    6,    2,    3,     6,     2]
  Light Woods:                [2,     3,     1,     6,    All,  2,    4,     5,     3]
  Heavy Woods:                [3,     5,     2,     All,  All,  2,    4,     6,     3]
  Polder:                     [P,     P,     2,     P,    P,    3,    P,     P,     2]
  Swamp:                      [P,     P,     3,     P,    P,    4,    5,     6,     3]
  Mountain:                   [P,     P,     All,   P,    P,    All,  P,     P,     All]
  Village:                    [ot,    ot,    ot,    ot,   ot,   ot,   ot,    ot,    ot]
  City (Major or Minor):      [1,     1,     1,     1,    1,    1,    1,     1,     1]
  Minor River/Canals:         ['+3',  '+5',  '+1',  '+4', '+6', '+2', '+3',  '+5',  '+1']
  Major River/Canals:         [P,     P,     All,   P,    P,    All,  P,     P,     All]
  Rhine River:                [P,     P,     P,     P,    P,    P,    P,     P,     P]
  Rhine ferry/blown bridge:   [P,     P,     All,   P,    P,    All,  P,     P,     P]
  Blocked (sea/lake/estuary): [P,     P,     P,     P,    P,    P,    P,     P,     P]
  Roads:                      [1/2**, 1/2**, 1/2**, 1,    2,    1,    1,     1,     1]
  Autobahns:                  [1/3**, 1/3**, 1/3**, 1,    1,    1,    1/2**, 1/2**, 1/2**]
  Railroads or Tracks:        [1,     1,     1,     1,    4,    1,    1,     1,     1]

blocks:
  - { id: dry, name: Dry }
  - { id: mud, name: Mud }
  - { id: snow, name: Snow }

sides:
  - { id: allies, name: Allied, aliases: [Allies] }
  - { id: german, name: German, aliases: [Axis] }

slowing:
  name: Interdiction
  mark: '**'
  side: german
  flight: normal
  cost: 1
  text: In Normal flight the Germans pay at least 1 a hex on roads, unless Interdiction is suspended (3.7b).
