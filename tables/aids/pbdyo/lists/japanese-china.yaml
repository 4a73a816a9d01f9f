source: Tactiques PBDYO, China (1937-1940), Japanese purchase lists, by Philippe Naud and Sylvain Ferreira
confidence: printed

# The notation is explained in ../rules.yaml.
id: japanese-china
name: Japanese, China 1937-40
dates: [1937, 1938, 1939, 1940]
japanese: true

columns:
  - { id: infantry, name: Infantry, lg: 5, alg: 13 }
  - { id: elite, name: Elite, lg: 4.5, alg: 13 }
  - { id: recce, name: Recce, lg: 4.5, alg: 11 }
  - { id: cavalry, name: Cavalry, lg: 4.5, alg: 11 }

groups:
  #    Type                        Notes   Cost     Infantry         Elite            Recce            Cavalry          Composition
  P1:  [Fighter group,             [1],    8,       1,               1,               1,               1,               'FB39 x3']
  P2:  [Bomber group,              [1],    9,       1,               1,               1,               1,               'FB39 w/Bombs x3']
  I1:  [2nd line Infantry Platoon, [2],    4,       '-',             NA,              NA,              NA,              '3-4-7 x4 + LMG^? x1 + MTR50 x1']
  I2:  [1st line Infantry Platoon, [2],    5,       '-',             NA,              NA,              NA,              '4-4-7 x4 + LMG^? x1 + MTR50 x1']
  I3:  [Elite Infantry Platoon,    [2],    6.5,     3 x I2,          '-',             NA,              NA,              '4-4-8 x4 + LMG^? x1 + MTR50 x1']
  I4:  [Recce Platoon,             [2],    4,       NA,              NA,              '-',             NA,              '4-4-7 x3 + LMG^? x1 + MTR50 x1']
  I5:  [Elite Recce Platoon,       [2],    5,       NA,              NA,              2 x I4,          NA,              '4-4-8 x3 + LMG^? x1 + MTR50 x1']
  I6:  [Cavalry Platoon,           [2],    6.5,     NA,              NA,              NA,              '-',             'Horse(squad) x3 + 4-4-8 x3 + LMG x1 + LMG^? x1']
  I7:  [MG Platoon,                [],     5,       3 x I1:3,        2 x I3,          3 x I4:5,        2 x I6,          '2-2-8 x2 + HMG x1 + MMG x1']
  I8:  [ATR Platoon,               [A],    3.5,     5 x I1:3,        4 x I3,          5 x I4:5,        NA,              '2-2-8 x2 + ATR20L x2']
  I9:  [Assault Engineer Platoon,  [2, 3], 9.5,     6 x I1:3,        4 x I3,          7 x I4:5,        5 x I6,          '4-4-8 x3 + DC x3 + FT x1']
  I10: [Sapper Platoon,            [2, 4], 7,       5 x I1:3,        4 x I3,          6 x I4:5,        4 x I6,          '4-4-8 x3']
  G1:  [Mortar Platoon,            [A],    13,      8 x I1:3,        7 x I3,          9 x I4:5,        10 x I6,         'MTR81* [3] x4 + 2-2-8 x4']
  G2:  [Heavy Mortar Platoon,      [A],    11/4,    9 x I1:3,        8 x I3,          10 x I4:5,       10 x I6,         'MTR90* [4] x4 + 2-2-8 x4 / MTR150* [5] x2 + 2-2-8 x2']
  G3:  [ATG Platoon,               [A],    6,       6 x I1:3,        NA / 5 x I3,     5 x I4:5,        5 x I6,          'INF37* [9] x2 + 2-2-8 x2 / AT37L [7] x2 + 2-2-8 x2']
  G4:  [Infantry Gun Platoon 1,    [A],    4.5/6.5, 5 x I1:3,        NA / 4 x I3,     NA,              NA,              'MTR70* [2] x2 + 2-2-8 x2 / INF70* [10] x2 + 2-2-8 x2']
  G5:  [Infantry Gun Platoon 2,    [A],    7,       6 x I1:3,        5 x I3,          NA,              NA,              'INF75* [11] x4 + 2-2-8 x4']
  G6:  [Artillery Platoon,         [],     6.5/7,   8 x I1:3,        6 x I3,          10 x I4:5,       5 x I6,          'ART75* [12] x2 + 2-2-8 x2 / ART75 [13] x2 + 2-2-8 x2']
  G7:  [Medium Artillery Platoon,  [],     8/7,     9 x I1:3,        7 x I3,          NA,              NA,              'ART105 [14] x2 + 2-2-8 x2 / ART120* [16] x2 + 2-2-8 x2']
  G8:  [Light AA Gun Platoon 1,    [A],    7,       9 x I1:3,        7 x I3,          10 x I4:5,       7 x I6,          'AA*12.7 [20] x2 + 2-2-8 x2']
  G9:  [Light AA Gun Platoon 2,    [A],    6,       10 x I1:3,       8 x I3,          10 x I4:5,       8 x I6,          'AA20L(4) [21] x2 + 2-2-8 x2']
  G10: [Medium AA Gun Platoon,     [],     8,       10 x I1:3,       8 x I3,          10 x I4:5,       7 x I6,          'AA75 [23] x2 + 2-2-8 x2']
  A1:  [Tankette Platoon 1,        [],     7,       7 x I1:3,        NA,              5 x I4:5,        4 x I6,          'Type 92A [1] x2 + Type 92B [1] x1']
  A2:  [Tankette Platoon 2,        [],     7/8.5,   6 x I1:3 / 7 x I1:3, NA / 6 x I3,     5 x I4:5,        NA,              'Type 94 [2] x3 / Type 97A [4] x1 + Type 97B [4] x2']
  A3:  [Light Tank Platoon,        [],     10,      8 x I1:3,        6 x I3,          6 x I4:5,        5 x I6,          'Type 95 HA-GO [5] x3']
  A4:  [Medium Tank Platoon 1,     [],     10/11,   9 x I1:3,        7 x I3,          9 x I4:5,        8 x I6,          'Type 89A CHI-RO [7] x3 / Type 89B CHI-RO [7] x3']
  A5:  [Medium Tank Platoon 2,     [],     12.5,    10 x I1:3,       8 x I3,          10 x I4:5,       7 x I6,          'Type 97A CHI-HA [8] x3']
  A6:  [Armored Car Section,       [],     5,       8 x I1:3,        8 x I3,          8 x I4:5,        6 x I6,          'Type 91 AC [10] x2 / Type 92 vAC [11] x2']
  O1:  [Light OBA,                 [],     4.5,     6 x I1:3,        5 x I3,          7 x I4:5,        4 x I6,          '70+ OBA [HE,WP]']
  O2:  [Mortar OBA,                [],     6,       8 x I1:3,        7 x I3,          8 x I4:5,        7 x I6,          '80+ Bt. Mtr OBA [HE,WP]']
  O3:  [Medium Artillery OBA 1,    [],     7,       8 x I1:3,        6 x I3,          9 x I4:5,        7 x I6,          '100+ OBA [HE]']
  O4:  [Medium Artillery OBA 2,    [],     8.5,     10 x I1:3,       8 x I3,          11 x I4:5,       8 x I6,          '120+ OBA [HE,WP]']
  O5:  [Heavy Artillery OBA,       [],     11,      10 x I1:3,       8 x I3,          11 x I4:5,       8 x I6,          '150+ OBA [HE,WP]']
  T1:  [Light Tractor Section,     [],     2,       1 x G6,          1 x G6,          1 x G6,          NA,              'Type 98 SHI-KE [15] x2']
  T2:  [Medium Tractor Section,    [],     2.5,     1 x G7(105 only), 1 x G7(105 only), NA,              NA,              'Type 92 I-KE [16] x2']
  T3:  [Light Car Section,         [],     2,       8 x I1:3,        6 x I3,          5 x I4:5,        NA,              'Type 95 SPV [17] x2']
  T4:  [Medium Truck Section,      [],     3,       8 x I1:3,        6 x I3,          3 x I4:5,        NA,              'Type 94 Truck [18] x2']
  T5:  [Heavy Truck Section,       [],     3.5,     8 x I1:3,        6 x I3,          3 x I4:5,        NA,              'Type 97 Truck [18] x2']
  T6:  [Wagon Section,             [],     1,       1 x (G3+G5:7),   1 x (G3+G5:7),   1 x (G3+G5:7),   1 x (G3+G5:7),   'Wagon [see D12] x2']
  T7:  [Bicycle Platoon,           [],     1,       NA,              NA,              2 x I4:5,        NA,              'Bicycle Squad [see D15.8] x3']
  T8:  [Horse Platoon,             [],     1.5,     NA,              NA,              2 x I4:5,        NA,              'Horse Squad [see A13.7] x3']
  T9:  [Mule Platoon,              [],     1,       1 x (I8+G1:5+G8:9), 1 x (I8+G1:5+G8:9), 1 x (I8+G1:5+G8:9), 1 x (I8+G1:5+G8:9), 'Mule Squad [see G10] x2']

infantry:
  squads: [3-4-7, 4-4-7, 4-4-8]
  crews: [2-2-8]
  classes: { 3-4-7: line, 4-4-7: line, 4-4-8: elite }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2. P1 has no bombs. P2 has bombs but no MG, and dogfights as a Stuka.' }
  - id: 2
    text: MOL cost 0.5 SPP a platoon. Note the squads in secret.
    capability: { name: MOL, cost: 0.5 }
  - { id: 3, text: Assault Engineers. }
  - { id: 4, text: Sappers (ASL H1.23). }
  - { id: A, text: 'Missing from the source. The design notes link it to guns that can be dismantled.' }

readings:
  - { printed: 'the headings (4,5,13) and (4,5,11)', read: 'decimal commas: LG 4.5, then the ALG' }
  - { rows: [I1], printed: 'I3, which stands twice', read: I1 }
