source: Tactiques PBDYO, East Front (1945), Russian purchase lists, by Philippe Naud
confidence: printed

# The notation is explained in ../rules.yaml.
id: russian-1945
name: Russian, East Front 1945
dates: [1945]

columns:
  - { id: rifle, name: Rifle, lg: 6.5, alg: 8 }
  - { id: gds-rifle, name: Gds Rifle, lg: 6, alg: 7 }
  - { id: tank, name: Tank, lg: 6, alg: 6 }
  - { id: gds-tank, name: Gds Tank, lg: 5, alg: 5 }
  - { id: cavalry, name: Cavalry, lg: 6, alg: 7 }

groups:
  #    Type                       Notes   Cost        Rifle            Gds Rifle        Tank             Gds Tank         Cavalry          Composition
  P1:  [FB44,                     [1],    15,         1,               1,               1,               1,               1,               'FB44 x3']
  P2:  [Stormovik,                [1],    16,         1,               1,               1,               1,               1,               'Stormovik x3']
  I1:  [Rifle Platoon,            [],     2,          '-',             NA,              '-',             NA,              NA,              '4-4-7 x3 + LMG^2 x1 + MTR50^3 x1']
  I2:  [Elite Rifle Platoon,      [],     3.5,        3 x I1,          '-',             1 x I1,          '-',             NA,              '4-5-8 x3 + LMG^2 x1']
  I3:  [SMG Platoon,              [A, C], 2,          3 x I1,          NA,              '-',             NA,              NA,              '5-2-7 x3 + LMG x1']
  I4:  [Elite SMG / Cav. Platoon, [A, C], 3.5/5,      2 x I3 / NA,     2 x I2 / NA,     1 x I3 / NA,     '- / NA',        NA / -,          '6-2-8 x3 + LMG x1 / HorseSquad x3 + 6-2-8 x3 + LMG x1']
  I5:  [MMG Platoon,              [2],    4/4.5,      4 x I1:2,        3 x I2,          5 x I1:2,        4 x I1:2,        3 x I4,          'HS x3 + MMG x3']
  I6:  [HMG Platoon,              [2],    5/5.5,      6 x I1:2,        4 x I2,          6 x I1:2,        5 x I1:2,        5 x I4,          'HS x3 + HMG x3']
  I7:  [ATR Section,              [2],    5/6,        4 x I1:2,        3 x I2,          4 x I1:2,        4 x I1:2,        4 x I4,          'HS x6 + ATR x6']
  I8:  [FT Section,               [],     7,          9 x I1:2,        7 x I2,          8 x I1:2,        7 x I1:2,        9 x I4,          '3-2-8 x6 + FT x6']
  I9:  [Assault Engineer Platoon, [3],    7.5,        8 x I1:2,        6 x I2,          7 x I1:2,        6 x I1:2,        8 x I4,          '6-2-8 x3 + DC x3 + LMG x1']
  I10: [Sapper Platoon,           [4],    5,          8 x I1:2,        6 x I2,          7 x I1:2,        6 x I1:2,        8 x I4,          '4-5-8 x3']
  G1:  [Mortar Platoon,           [],     8.5,        4 x I1:2,        3 x I2,          4 x I1:2,        3 x I1:2,        3 x I4,          'MTR82 [2] x3 + 2-2-8 x3']
  G2:  [Heavy Mortar Platoon,     [],     7,          7 x I1:2,        5 x I2,          7 x I1:2,        6 x I1:2,        8 x I4,          'MTR120 [3] x3 + 2-2-8 x3']
  G3:  [Light AT Platoon,         [],     6,          6 x I1:2,        4 x I2,          5 x I1:2,        4 x I1:2,        5 x I4,          'AT45LL [8] x2 + 2-2-8 x2']
  G4:  [Medium AT Platoon,        [],     7,          8 x I1:2 / 7 x I1:2, 6 x I2 / 5 x I2, 7 x I1:2 / 6 x I1:2, 6 x I1:2 / 5 x I1:2, 8 x I4 / 7 x I4, 'AT57LL [9] x2 + 2-2-8 x2 / ART76L [15] x2 + 2-2-8 x2']
  G5:  [Heavy AT Platoon,         [],     8.5,        9 x I1:2,        7 x I2,          7 x I1:2,        6 x I1:2,        6 x I4,          'ART85L [17] x2 + 2-2-8 x2 / AT100L [10] x2 + 2-2-8 x2']
  G6:  [Light Inf. Platoon,       [],     6,          7 x I1:2,        7 x I2,          NA,              NA,              6 x I4,          'INF76* [12] x2 + 2-2-8 x2']
  G7:  [Artillery Platoon,        [],     7,          8 x I1:2,        6 x I2,          NA,              NA,              NA,              'ART122 [20] x2 + 2-2-8 x2']
  G8:  [Light AA Platoon,         [],     6,          9 x I1:2,        7 x I2,          7 x I1:2,        6 x I1:2,        NA,              'HMG.50cal x2 + 2-2-8 x2']
  G9:  [Medium AA Platoon,        [],     6,          9 x I1:2,        6 x I2,          7 x I1:2,        6 x I1:2,        7 x I4,          'AA37L(8) [25] x2 + 2-2-8 x2']
  A1:  [Light Tank Platoon,       [],     9.5,        NA,              NA,              4 x I3:4,        4 x I3:4,        NA,              'T-70 [5] x3']
  A2:  [Medium Tank Platoon,      [],     17.5/23/22, 4 x I1:4 / 5 x I1:4 / 6 x I1:4, 3 x (I2+I4) / 4 x (I2+I4) / 5 x (I2+I4), 3 x I1:4 / 2 x I1:4 / 3 x I1:4, 3 x I1:4 / 2 x I1:4 / 3 x I1:4, 2 x I4 / 3 x I4 / NA, 'T-34 M43 [16] x3 / T-34/85 [18] x3 / M4/76(a) [19] x3']
  A3:  [Rare Tank Platoon,        [],     22.5/18,    NA,              NA,              10 x I1:4,       10 x I1:4,       NA,              'T-44 [20] x3 / IS-3 [29] x2']
  A4:  [Heavy Tank Platoon,       [],     16.5/17.5,  10 x I1:4,       7 x (I2+I4),     6 x I1:4,        5 x I1:4,        7 x I4,          'IS-2 [27] x2 / IS-2m [28] x2']
  A5:  [Heavy SP Battery 1,       [],     23.5/18.5,  8 x I1:4,        7 x (I2+I4),     NA / 7 x I1:4,   NA / 7 x I1:4,   8 x I4,          'SU-122 [32] x4 / SU-152 [33] x3']
  A6:  [Heavy SP Battery 2,       [],     20.5,       8 x I1:4,        6 x (I2+I4),     6 x I1:4,        5 x I1:4,        7 x I4,          'ISU-122 [34] x3']
  A7:  [Heavy SP Battery 3,       [],     19,         8 x I1:4,        6 x (I2+I4),     6 x I1:4,        5 x I1:4,        7 x I4,          'ISU-152 [34] x3']
  A8:  [Tank Destroyer Platoon,   [],     11/12,      8 x I1:4 / 9 x I1:4, 7 x (I2+I4),     6 x I1:4 / 7 x I1:4, 5 x I1:4 / 6 x I1:4, 6 x I4 / 7 x I4, 'SU-85 [35] x2 / SU-100 [36] x2']
  A9:  [FT Tank Platoon,          [],     19,         9 x I1:4,        7 x (I2+I4),     6 x I1:4,        6 x I1:4,        7 x I4,          'OT-34 [15] x3']
  S1:  [SP Artillery Battery,     [],     18.5,       4 x I1:4,        3 x (I2+I4),     6 x I1:4,        6 x I1:4,        NA,              'SU-76M [30] x4']
  S2:  [SP AA Platoon 1,          [],     7,          NA,              NA,              7 x I1:4,        7 x I1:4,        NA,              'ZSU-37 [41] x2']
  S3:  [SP AA Platoon 2,          [],     13,         NA,              NA,              7 x I1:4,        6 x I1:4,        NA,              'M17 [56] (Brit. [61]) x2']
  O1:  [Light Art. OBA,           [],     4,          5 x I1:4,        5 x (I2+I4),     5 x I1:4,        5 x I1:4,        5 x I4,          '70+ OBA [HE,s]']
  O2:  [Mortar OBA,               [],     6,          6 x I1:4,        5 x (I2+I4),     5 x I1:4,        5 x I1:4,        5 x I4,          '80+ Btn Mtr OBA [HE,s]']
  O3:  [Medium Artillery OBA,     [],     8.5,        6 x I1:4,        5 x (I2+I4),     5 x I1:4,        5 x I1:4,        7 x I4,          '120+ OBA [HE,s]']
  O4:  [Heavy Artillery OBA,      [],     10.5,       9 x I1:4,        8 x (I2+I4),     10 x I1:4,       10 x I1:4,       10 x I4,         '150+ OBA [HE]']
  O5:  [Ext. Hvy Artillery OBA,   [],     15,         10 x I1:4,       10 x (I2+I4),    11 x I1:4,       11 x I1:4,       11 x I4,         '200+ OBA [HE]']
  O6:  [Light Rocket OBA,         [],     5,          9 x I1:4,        9 x (I2+I4),     7 x I1:4,        7 x I1:4,        10 x I4,         '100+ Rocket OBA [HE]']
  O7:  [Heavy Rocket OBA,         [],     9.5,        10 x I1:4,       10 x (I2+I4),    7 x I1:4,        7 x I1:4,        11 x I4,         '200+ Rocket OBA [HE]']
  T1:  [Jeep Section,             [],     2.5,        NA,              NA,              1 x G3,          1 x G3,          NA,              'GAZ-67B [46] x2']
  T2:  [Light Truck Platoon,      [],     4,          NA,              NA,              1 x G3:9,        1 x G3:9,        NA,              '3/4-Ton Truck [Am 55] x3']
  T3:  [Medium Truck Platoon 1,   [],     5/4.5,      NA / 10 x I1:4,  9 x (I2+I4),     2 x I1:2,        2 x I1:2,        10 x I4,         '1 1/2-Ton Truck [Am56] x3 / GAZ-MM [Rus47] x3']
  T4:  [Medium Truck Platoon 2,   [],     6/5,        NA / 10 x I1:4,  9 x (I2+I4),     2 x I1:2,        2 x I1:2,        10 x I4,         '2 1/2-Ton Truck [Am57] x3 / ZIS-5 [Rus47] x3']
  T5:  [Heavy Truck Platoon,      [],     6/5.5,      12 x I1:4,       11 x (I2+I4),    3 x I1:2,        3 x I1:2,        11 x I4,         '7 1/2-Ton Truck [Am58] x2 / IAG-6 [Rus47] x2']
  T6:  [Wagon Section,            [],     1,          1 x (G1:4+G6:9), 1 x (G1:4+G6:9), NA,              NA,              1 x (G1:4+G6:9), 'Wagon [see D12.1] x2']

# A purchase that is offered in a note.
noteGroups:
  C: [Horse Platoon, [C], 1.5, 4 x (I3+I4), 4 x (I3+I4), NA, NA, NA, 'Horse (squad) x3']

infantry:
  squads: [4-4-7, 4-5-8, 5-2-7, 6-2-8]
  halfSquads: [2-3-7, 2-4-8]
  crews: [2-2-8]
  # The source does not say whether these are squads or half-squads.
  unsized: [3-2-8]
  classes: { 4-5-8: elite, 6-2-8: elite }

# Note G: the price, in percent of the base budget, of buying on another column than the one given.
upgrade: { from: tank, to: gds-tank, percent: 10 }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2, and for bombs on arrival by E7.21. Stormoviks have rules of their own in Tactiques 5.' }
  - id: 2
    text: The half-squads are 2-3-7 at the lower cost (Rifle, Tank and Gds Tank only), or 2-4-8 at the higher.
    halfSquads:
      - { counter: 2-3-7, cost: left, columns: [rifle, tank, gds-tank] }
      - { counter: 2-4-8, cost: right }
  - { id: 3, text: Assault Engineers. }
  - { id: 4, text: Sappers (ASL H1.23). }
  - id: A
    text: PF cost 1 SPP a group, with no penalty for captured or inexperienced use, and two shots for each squad so armed. Note the squads in secret.
    capability: { name: PF, cost: 1 }
  - { id: C, text: Horses can be bought for these squads (row C). Note in secret which squads ride. }
  - { id: G, text: A player given the Tank column may buy on Gds Tank instead for 10% of the base budget. }

readings:
  - { rows: [G7], printed: no count for the gun, read: 'two guns, as there are two crews' }
  - { rows: [A2], printed: '4/5/6xI1:4 and the like', read: one number for each variant }
  - { rows: [T2], printed: G3-9, read: 'G3:9, any of G3 to G9' }
  - { rows: [T5], printed: 11 x (2 + I4) for Gds Rifle, read: 11 x (I2+I4) }
