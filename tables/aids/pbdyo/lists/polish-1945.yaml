source: Tactiques PBDYO, East Front (1945), Polish purchase lists, by Philippe Naud
confidence: printed

# The notation is explained in ../rules.yaml.
id: polish-1945
name: Polish, East Front 1945
dates: [1945]

columns:
  - { id: rifle, name: Rifle, lg: 6, alg: 7 }
  - { id: tank, name: Tank, lg: 6, alg: 6 }
  - { id: cavalry, name: Cavalry, lg: 6, alg: 7 }

groups:
  #    Type                       Notes Cost       Rifle            Tank             Cavalry          Composition
  P1:  [FB44,                     [1],  15,        1,               1,               1,               'FB44 x3']
  P2:  [Stormovik,                [1],  16,        1,               1,               1,               'Stormovik x3']
  I1:  [Rifle Platoon,            [],   2,         '-',             '-',             NA,              '4-4-7 x3 + LMG^2 x1 + MTR50^3 x1']
  I2:  [Elite Rifle Platoon,      [],   3.5,       '-',             1 x I1,          NA,              '4-5-8 x3 + LMG^2 x1']
  I3:  [SMG Platoon,              [C],  2,         '-',             '-',             NA,              '5-2-7 x3 + LMG x1']
  I4:  [Elite SMG / Cav. Platoon, [C],  3.5/5,     2 x I1:2 / NA,   1 x I3 / NA,     NA / -,          '6-2-8 x3 + LMG x1 / Horse(squad) x3 + 6-2-8 x3 + LMG x1']
  I5:  [MMG Platoon,              [2],  4/4.5,     3 x I1:2,        5 x I1:2,        3 x I4,          'HS x3 + MMG x3']
  I6:  [HMG Platoon,              [2],  5/5.5,     4 x I1:2,        6 x I1:2,        5 x I4,          'HS x3 + HMG x3']
  I7:  [ATR Section,              [2],  5/6,       3 x I1:2,        4 x I1:2,        4 x I4,          'HS x6 + ATR x6']
  I8:  [FT Section,               [],   7,         7 x I1:2,        8 x I1:2,        9 x I4,          '3-2-8 x6 + FT x6']
  I9:  [Assault Engineer Platoon, [3],  7.5,       5 x I1:2,        7 x I1:2,        8 x I4,          '6-2-8 x3 + DC x3 + LMG x1']
  I10: [Sapper Platoon,           [4],  5,         5 x I1:2,        7 x I1:2,        8 x I4,          '4-5-8 x3']
  G1:  [Mortar Platoon,           [],   8.5,       4 x I1:2,        4 x I1:2,        3 x I4,          'MTR82 [2] x3 + 2-2-8 x3']
  G2:  [Heavy Mortar Platoon,     [],   7,         6 x I1:2,        NA,              NA,              'MTR120 [3] x3 + 2-2-8 x3']
  G3:  [Light AT Platoon,         [],   6,         4 x I1:2,        NA,              5 x I4,          'AT45LL [8] x2 + 2-2-8 x2']
  G4:  [Medium AT Platoon,        [],   7,         6 x I1:2 / 5 x I1:2, 7 x I1:2 / NA,   NA / NA,         'AT57LL [9] x2 + 2-2-8 x2 / ART76L [15] x2 + 2-2-8 x2']
  G5:  [Light Inf. Platoon,       [],   6,         7 x I1:2,        NA,              6 x I4,          'INF76* [12] x2 + 2-2-8 x2']
  G6:  [Light AA Platoon,         [],   6,         6 x I1:2,        7 x I1:2,        8 x I4,          'HMG.50cal x2 + 2-2-8 x2']
  G7:  [Medium AA Platoon,        [],   6,         9 x I1:2,        7 x I1:2,        NA,              'AA37L(8) [25] x2 + 2-2-8 x2']
  A1:  [Light Tank Platoon,       [],   9.5,       NA,              4 x I3:4,        NA,              'T-70 [5] x3']
  A2:  [Medium Tank Platoon,      [],   17.5/23,   4 x I1:4 / 5 x I1:4, 3 x I1:4 / 2 x I1:4, 2 x I4 / 3 x I4, 'T-34 M43 [16] x3 / T-34/85 [18] x3']
  A3:  [Heavy Tank Platoon,       [],   16.5/17.5, 10 x I1:4,       6 x I1:4,        7 x I4,          'IS-2 [27] x2 / IS-2m [28] x2']
  A4:  [Heavy SP Battery,         [],   19,        8 x I1:4,        6 x I1:4,        7 x I4,          'ISU-152 [34] x3']
  A5:  [Tank Destroyer Platoon,   [],   11,        8 x I1:4,        6 x I1:4,        6 x I4,          'SU-85 [35] x2']
  A6:  [FT Tank Platoon,          [],   19,        9 x I1:4,        6 x I1:4,        7 x I4,          'OT-34 [15] x3']
  S1:  [SP Artillery Battery,     [],   18.5,      3 x I1:4,        6 x I1:4,        NA,              'SU-76M [30] x4']
  S2:  [SP AA Platoon,            [],   13,        NA,              7 x I1:4,        NA,              'M17 [56] (Brit. [61]) x2']
  O1:  [Light Art. OBA,           [],   4,         5 x I1:4,        5 x I1:4,        5 x I4,          '70+ OBA [HE,s]']
  O2:  [Mortar OBA,               [],   6,         6 x I1:4,        5 x I1:4,        5 x I4,          '80+ Btn Mtr OBA [HE,s]']
  O3:  [Medium Artillery OBA,     [],   8.5,       6 x I1:4,        5 x I1:4,        7 x I4,          '120+ OBA [HE,s]']
  O4:  [Heavy Artillery OBA,      [],   10.5,      9 x I1:4,        10 x I1:4,       10 x I4,         '150+ OBA [HE]']
  O5:  [Ext. Heavy Artillery OBA, [],   15,        10 x I1:4,       11 x I1:4,       11 x I4,         '200+ OBA [HE]']
  O6:  [Light Rocket OBA,         [],   5,         9 x I1:4,        7 x I1:4,        10 x I4,         '100+ Rocket OBA [HE]']
  O7:  [Heavy Rocket OBA,         [],   9.5,       10 x I1:4,       7 x I1:4,        11 x I4,         '200+ Rocket OBA [HE]']
  T1:  [Jeep Section,             [],   2.5,       NA,              1 x G3,          NA,              'GAZ-67B [46] x2']
  T2:  [Light Truck Platoon,      [],   4,         NA,              1 x G3:7,        NA,              '3/4-Ton Truck [55] x3']
  T3:  [Medium Truck Platoon 1,   [],   5/4.5,     9 x (I1:2+I4),   2 x I1:2,        10 x I4,         '1 1/2-Ton Truck [Am56] x3 / GAZ-MM [Rus47] x3']
  T4:  [Medium Truck Platoon 2,   [],   6/5,       9 x (I1:2+I4),   2 x I1:2,        10 x I4,         '2 1/2-Ton Truck [Am56] x3 / ZIS-5 [Rus47] x3']
  T5:  [Heavy Truck Platoon,      [],   6/5.5,     11 x (I1:2+I4),  3 x I1:2,        11 x I4,         '7 1/2-Ton Truck [Am58] x2 / IAG-6 [Rus47] x2']
  T6:  [Wagon Section,            [],   1,         1 x G1:7,        NA,              1 x (G1+G3+G5:6), 'Wagon [see D12.1] x2']

# A purchase that is offered in a note.
noteGroups:
  C: [Horse Platoon, [C], 1.5, 4 x (I3+I4), NA, NA, 'Horse (squad) x3']

infantry:
  squads: [4-4-7, 4-5-8, 5-2-7, 6-2-8]
  halfSquads: [2-3-7, 2-4-8]
  crews: [2-2-8]
  # The source does not say whether these are squads or half-squads.
  unsized: [3-2-8]
  classes: { 4-5-8: elite, 6-2-8: elite }

# Note E: the groups on which a higher ELR depends.
elrGroups: { groups: [I1, I3], columns: [rifle, tank] }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2, and for bombs on arrival by E7.21. Stormoviks have rules of their own in Tactiques 5.' }
  - id: 2
    text: The half-squads are 2-3-7 at the lower cost, or 2-4-8 at the higher.
    halfSquads:
      - { counter: 2-3-7, cost: left }
      - { counter: 2-4-8, cost: right }
  - { id: 3, text: Assault Engineers. }
  - { id: 4, text: Sappers (ASL H1.23). }
  - { id: C, text: Horses can be bought for these squads (row C). Note in secret which squads ride. }
  - { id: E, text: 'On the Rifle and Tank columns, a higher ELR depends on whether I1 or I3 is bought. The wording leaves it open which way.' }

readings:
  - { rows: [I5, I6, I7], printed: a note that names a column which this list lacks, read: either half-squad on any column }
  - { rows: [G4], printed: '228', read: 2-2-8 }
  - { rows: [T1], printed: 'a need for G3, which the Tank column cannot buy', read: 'as it stands, so the surcharge is due' }
  - { rows: [T2], printed: 'G3-9, though the list ends at G7', read: 'G3:7' }
