source: Tactiques PBDYO, Tunisia (11/42-5/43), Italian purchase lists, by Philippe Naud
confidence: printed

# The notation is explained in ../rules.yaml.
id: italian-tunisia
name: Italian, Tunisia 1942-43
dates: [1942-11, 1942-12, 1943-01, 1943-02, 1943-03, 1943-04, 1943-05]

columns:
  - { id: fanteria, name: Fanteria, lg: 6.5, alg: 13 }
  - { id: superga, name: Superga, lg: 6.5, alg: 12 }
  - { id: bersaglieri, name: Bersaglieri, lg: 6, alg: 10 }
  - { id: elite, name: Elite, lg: 5.5, alg: 12 }

groups:
  #   Type                       Notes   Cost   Fanteria       Superga        Bersaglieri    Elite          Composition
  P1: [FB39,                     [1],    10,    1,             1,             1,             1,             'FB39 x3']
  I1: [Infantry Platoon,         [],     1.5,   '-',           NA,            NA,            NA,            '3-4-6 x3 + LMG x1 + LMG^? x1']
  I2: [Bersaglieri Platoon,      [],     2,     NA,            NA,            '-',           NA,            '3-4-7 x3 + LMG x1 + LMG^? x1']
  I3: [Elite Inf. Platoon,       [3],    2.5,   3 x I1,        '-',           2 x I2,        '-',           '4-4-7 x3 + LMG^? x1']
  I4: [Mortar Squad,             [],     1.5,   NA,            3 x I3,        NA,            NA,            '2-4-7 x3 + MTR45 x3']
  I5: [ATR Squad,                [2, 3], 1/1.5, 2 x (I1+I3),   6 x I3,        2 x I2:3,      3 x I3,        'HS x2 + ATR x2']
  I6: [MG Platoon,               [2, 3], 4.5/5, 3 x (I1+I3),   3 x I3,        3 x I2:3,      4 x I3,        'HS x4 + HMG x1 + MMG x1']
  I7: [Assault Engineer Platoon, [3, 4], 5,     5 x (I1+I3),   4 x I3,        5 x I2:3,      3 x I3,        '4-4-7 x3 + DC x3']
  I8: [FT Section,               [3, 4], 6,     6 x (I1+I3),   4 x I3,        6 x I2:3,      5 x I3,        '2-4-7 x6 + FT x6']
  I9: [Sapper Platoon,           [3, 5], 4,     5 x (I1+I3),   4 x I3,        5 x I2:3,      4 x I3,        '4-4-7 x3']
  G1: [Mortar Platoon,           [],     8.5,   5 x (I1+I3),   4 x I3,        4 x I2:3,      6 x I3,        'MTR81 [2] x3 + 2-2-7 x3']
  G2: [Light ATG Platoon,        [],     6,     4 x (I1+I3),   4 x I3,        4 x I2:3,      5 x I3,        'AT47 [5] x2 + 2-2-7 x2']
  G3: [Infantry Gun Platoon,     [],     4,     6 x (I1+I3),   NA,            NA,            NA,            'INF65* [6] x2 + 2-2-7 x2']
  G4: [Artillery Platoon 1,      [],     5,     8 x (I1+I3),   NA,            NA,            NA,            'ART75*(75/27) [9] x2 + 2-2-7 x2']
  G5: [Artillery Platoon 2,      [],     6,     8 x (I1+I3),   8 x I3,        8 x I2:3,      NA,            'ART75*(75/18) [10] x2 + 2-2-7 x2']
  G6: [Light AA Gun Platoon,     [],     5,     7 x (I1+I3),   7 x I3,        6 x I2:3,      8 x I3,        'AA20L [17] x2 + 2-2-7 x2']
  G7: [Heavy AA Gun Platoon 1,   [],     8,     10 x (I1+I3),  10 x I3,       12 x I2:3,     12 x I3,       'AA75L [19] x2 + 2-2-7 x2']
  G8: [Heavy AA Gun Platoon 2,   [],     11,    12 x (I1+I3),  12 x I3,       NA,            14 x I3,       'AA88L [Ger.30] x2 + 2-2-7 x2']
  A1: [Light Tank Platoon,       [],     11,    NA,            NA,            4 x I2:3,      NA,            'L6/40 [6] x4']
  A2: [Medium Tank Platoon,      [],     14.5,  NA,            NA,            3 x I2:3,      NA,            'M14/41 [9] x4']
  A3: [Assault Gun Battery,      [],     14.5,  6 x (I1+I3),   5 x I3,        4 x I2:3,      6 x I3,        'SMV M41 75/18 [12] x4']
  A4: [Tank Destroyer Platoon,   [],     12,    NA,            4 x I3,        5 x I2:3,      NA,            'SMV L40 47/32 [15] x4']
  A5: [Armored Car Platoon,      [],     12,    NA,            NA,            4 x I2:3,      NA,            'AB 41 [21] x4']
  S1: [SP Artillery Platoon,     [],     6,     NA,            NA,            7 x I2:3,      NA,            'Autoc. 67/17(b) [23] x2']
  S2: [SP Light AA Platoon,      [],     6,     7 x I3,        7 x I3,        6 x I2:3,      7 x I3,        'Autoc. 20/65(b) [23] x2']
  S3: [SP Heavy AA Platoon,      [],     10.5,  NA,            NA,            8 x I2:3,      NA,            'Autoc. 90/53 [24] x2']
  O1: [Light Inf. OBA,           [],     3.5,   6 x (I1+I3),   NA,            7 x I2:3,      NA,            '60+ OBA [HE]']
  O2: [Light OBA,                [],     5,     6 x (I1+I3),   6 x I3,        6 x I2:3,      7 x I3,        '70+ OBA [HE,s]']
  O3: [Mortar OBA,               [],     7.5,   7 x (I1+I3),   5 x I3,        6 x I2:3,      8 x I3,        '80+ Btn Mtr OBA [HE,s]']
  O4: [Medium Artillery OBA,     [],     8.5,   8 x (I1+I3),   8 x I3,        8 x I2:3,      9 x I3,        '100+ OBA [HE,s]']
  O5: [Heavy Artillery OBA,      [],     12.5,  9 x (I1+I3),   9 x I3,        9 x I2:3,      10 x I3,       '150+ OBA [HE]']
  T1: [Light Truck Section,      [],     2,     1 x (G1:3+G6), 1 x (G1:2+G6), 1 x (G1:3+G6), 1 x (G1:3+G6), 'Autocarretta [26] x2']
  T2: [Medium Truck Platoon 1,   [],     3.5,   4 x (I1+I3),   4 x I3,        2 x I2:3,      4 x I3,        'Autocarro L [28] x3']
  T3: [Medium Truck Platoon 2,   [],     4,     4 x (I1+I3),   4 x I3,        2 x I2:3,      4 x I3,        'Autocarro M [28] x3']
  T4: [Heavy Truck Platoon,      [],     4.5,   4 x (I1+I3),   4 x I3,        2 x I2:3,      4 x I3,        'Autocarro P [28] x3']
  T5: [Light Tractor Section,    [],     2,     1 x G4:5,      1 x G5,        1 x G4:5,      NA,            'TL 37 [25] x2']
  T6: [Medium Tractor Section,   [],     2.5,   1 x G7:8,      1 x G7:8,      1 x G7:8,      1 x G7:8,      'TM 40 [25] x2']

infantry:
  squads: [3-4-6, 3-4-7, 4-4-7]
  halfSquads: [1-3-6, 1-3-7, 2-4-7]
  crews: [2-2-7]
  classes: { 4-4-7: elite }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2. On this list E7.21 gives the number of planes as well as their bombs.' }
  - id: 2
    text: The half-squads are 1-3-6 for Fanteria and 1-3-7 for Bersaglieri, and 2-4-7 at the higher cost for Superga and Elite.
    halfSquads:
      - { counter: 1-3-6, cost: left, columns: [fanteria] }
      - { counter: 1-3-7, cost: left, columns: [bersaglieri] }
      - { counter: 2-4-7, cost: right, columns: [superga, elite] }
  - { id: 3, text: 'On the Elite column, squads (never half-squads) have Assault Fire and Spraying Fire.' }
  - { id: 4, text: Assault Engineers. }
  - { id: 5, text: Sappers. }

readings:
  - { rows: [I5], printed: cost 1/1.52, read: 1/1.5 with note 2 }
  - { rows: [I6], printed: cost 4.5/52, read: 4.5/5 with note 2 }
