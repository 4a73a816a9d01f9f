source: Tactiques PBDYO, China (1938-1939), Russian purchase lists, by Philippe Naud and Sylvain Ferreira
confidence: printed

# The notation is explained in ../rules.yaml.
id: russian-china
name: Russian, China 1938-39
dates: [1938, 1939]

columns:
  - { id: infantry, name: Infantry, lg: 7, alg: 15 }
  - { id: motorized, name: Mot. Inf., lg: 6.5, alg: 12 }
  - { id: tank, name: Tank, lg: 6.5, alg: 10 }
  - { id: cavalry, name: Cavalry, lg: 6.5, alg: 10 }

groups:
  #   Type                        Notes Cost     Infantry  Mot. Inf.      Tank      Cavalry   Composition
  P1: [FB42,                      [1],  11.5,    1,        1,             1,        1,        'FB42 x1']
  I1: [Rifle Platoon,             [],   2,       '-',      '-',           1 x A1:9, NA,       '4-4-7 x3 + LMG^? x1']
  I2: [Elite Rifle Platoon,       [],   3.5,     3 x I1,   3 x I1,        1 x I1,   NA,       '4-5-8 x3 + LMG^? x1']
  I3: [Cavalry Platoon,           [],   5,       6 x I1:2, NA,            NA,       '-',      'Horse(squad) x3 + 4-5-8 x3 + LMG^? x1 + MTR50^? x1']
  I4: [Weapon Platoon,            [2],  4/5,     3 x I1:2, 3 x I1:2,      2 x I1:2, NA,       'HS x5 + MMG x2 + MTR50 x3']
  I5: [MG Platoon,                [2],  4/5,     4 x I1:2, 4 x I1:2,      1 x I1:2, 3 x I3,   'HS x4 + MMG x4']
  I6: [Assault Engineers Platoon, [3],  6.5,     7 x I1:2, 7 x I1:2,      2 x I1:2, 5 x I3,   '4-5-8 x3 + DC x3']
  I7: [FT Section,                [],   7,       7 x I1:2, 7 x I1:2,      2 x I1:2, 5 x I3,   '2-4-8 x6 + FT x6']
  I8: [Sapper Platoon,            [4],  5,       7 x I1:2, 6 x I1:2,      2 x I1:2, 5 x I3,   '4-5-8 x3']
  I9: [Motorcycle Platoon,        [],   6.5,     7 x I1:2, 6 x I1:2,      4 x I1:2, 3 x I3,   'Side Car x3 + 4-5-8 x3 + LMG x3']
  G1: [Mortar Platoon,            [],   8.5,     4 x I1:2, 4 x I1:2,      NA,       4 x I3,   'MTR82 [2] x3 + 2-2-8 x3']
  G2: [ATG Platoon,               [],   6,       4 x I1:2, 3 x I1:2,      2 x I1:2, 4 x I3,   'AT45L [7] x2 + 2-2-8 x2']
  G3: [Infantry Gun Platoon,      [],   6,       5 x I1:2, 5 x I1:2,      NA,       4 x I3,   'INF76* [12] x2 + 2-2-8 x2']
  G4: [Artillery Platoon,         [],   4/5.5,   7 x I1:2, NA / 7 x I1:2, NA,       6 x I3,   'ART76* [13] x2 + 2-2-8 x2 / ART76 [14] x2 + 2-2-8 x2']
  G5: [Heavy AA Platoon,          [],   8,       8 x I1:2, 8 x I1:2,      NA,       NA,       'AA76LL [26] x2 + 2-2-8 x2']
  A1: [Recce Section,             [],   5,       7 x I1:2, 6 x I1:2,      2 x I1:2, 3 x I3,   'T-37 [1] x2']
  A2: [Light Tank Platoon,        [],   14/15,   6 x I1:2, 4 x I1:2,      NA,       NA,       'T-26 M33 [6] x5 / T-26 M37/39 [6] x5']
  A3: [Fast Tank Platoon,         [],   16.5/17, NA,       5 x I1:2,      '-',      4 x I3,   'BT-5 [8] x5 / BT-7 [9] x5']
  A4: [CS Tank Platoon,           [],   11,      NA,       2 x A3,        2 x A3,   2 x A3,   'BT-7A [10] x3']
  A5: [Medium Tank Platoon,       [],   12,      NA,       NA,            1 x A3,   NA,       'T28 [11] x3']
  A6: [Heavy Tank Platoon,        [],   9.5,     NA,       NA,            1 x A3,   NA,       'T-35 [21] x2']
  A7: [Light AC Section,          [],   4,       6 x I1:2, 4 x I1:2,      '-',      4 x I3,   'BA-20 [38] x2']
  A8: [Heavy AC Section,          [],   15.5,    6 x I1:2, 4 x I1:2,      '-',      4 x I3,   'BA-6 [39] x5']
  A9: [FT Tank Section,           [],   9.5,     8 x I1:2, 7 x I1:2,      3 x A1:8, 6 x I3,   'OT-133 [7] x2']
  S1: [SP Artillery Platoon,      [],   6,       NA,       NA,            2 x I1:2, 4 x I3,   'SU-12 [42] x2']
  S2: [SP AA Platoon,             [],   8,       NA,       4 x I1:2,      2 x I1:2, 7 x I3,   'GAZ-4M-AA [43] x2']
  O1: [Field Artillery OBA,       [],   3.5,     4 x I1:2, 4 x I1:2,      2 x I1:2, 3 x I3,   '70+ OBA [HE,s]']
  O2: [Mortar OBA,                [],   5,       4 x I1:2, 4 x I1:2,      NA,       NA,       '80+ Btn Mtr OBA [HE,s]']
  O3: [Heavy Field Art. OBA,      [],   5.5,     7 x I1:2, 7 x I1:2,      4 x I1:2, 6 x I3,   '100+ OBA [HE,s]']
  O4: [Medium Artillery OBA,      [],   6.5,     5 x I1:2, 5 x I1:2,      4 x I1:2, 5 x I3,   '120+ OBA [HE,s]']
  O5: [Heavy Artillery OBA,       [],   8,       6 x I1:2, 6 x I1:2,      5 x I1:2, 6 x I3,   '150+ OBA [HE,s]']
  T1: [Light Truck Platoon,       [],   4.5,     6 x I1:2, 1 x I1:2,      1 x I1:2, NA,       'GAZ-MM [47] x3']
  T2: [Medium Truck Platoon,      [],   5,       6 x I1:2, 1 x I1:2,      1 x I1:2, NA,       'ZIS-5 [47] x3']
  T3: [Heavy Truck Platoon,       [],   5.5,     7 x I1:2, 2 x I1:2,      1 x I1:2, NA,       'IAG-6 [47] x3']
  T4: [Wagon Section,             [],   1,       1 x G2:4, NA,            NA,       1 x G2:4, 'Wagon [see D12] x2']

infantry:
  squads: [4-4-7, 4-5-8]
  halfSquads: [2-3-7, 2-4-8]
  crews: [2-2-8]
  classes: { 4-5-8: elite }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2, and for bombs on arrival by E7.21. Use an FB42 counter, with 1 in its star for the 2.' }
  - id: 2
    text: The half-squads are 2-3-7 at the lower cost, or 2-4-8 at the higher.
    halfSquads:
      - { counter: 2-3-7, cost: left }
      - { counter: 2-4-8, cost: right }
  - { id: 3, text: Assault Engineers. }
  - { id: 4, text: Sappers (ASL H1.23). }

readings:
  - { rows: [I4, I5], printed: a note that names columns which this list lacks, read: either half-squad on any column }
