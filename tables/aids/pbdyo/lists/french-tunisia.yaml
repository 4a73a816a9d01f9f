source: Tactiques PBDYO, Tunisia (11/42-5/43), French purchase lists, by Philippe Naud
confidence: printed

# The notation is explained in ../rules.yaml.
id: french-tunisia
name: French, Tunisia 1942-43
dates: [1942-11, 1942-12, 1943-01, 1943-02, 1943-03, 1943-04, 1943-05]

columns:
  - { id: infantry, name: Infantry, lg: 6, alg: 10, usAlg: 12 }
  - { id: rca, name: RCA, lg: 6, alg: 8, usAlg: 12 }
  - { id: legion, name: Legion, lg: 6, alg: 9, usAlg: 12 }

groups:
  #    Type                      Notes   Cost   Infantry         RCA           Legion           Composition
  I1:  [Infantry Platoon,        [],     2.5,   '-',             NA,           NA,              '4-4-7 x3 + LMG^? x1 + 60MTR^? x1']
  I2:  [Elite Infantry Platoon,  [L],    4,     3 x I1,          '-',          '-',             '4-5-8 x3 + LMG^3 x1 + 60MTR^? x1']
  I3:  [Moto Platoon,            [L],    7,     NA,              '-',          4 x I2,          'Sidecar [see D15] x3 + 4-5-8 x3 + LMG^2 x1']
  I4:  [MG Platoon,              [1, L], 5/5.5, 4 x I1:2,        5 x I2:3,     4 x I2,          'HS x4 + HMG x1 + MMG x3']
  I5:  [Sapper Section,          [2, L], 5.5,   6 x I1:2,        6 x I2:3,     6 x I2,          '4-5-8 x3']
  G1:  [Mortar Section,          [],     5.5,   5 x I1:2,        NA,           6 x I2,          'MTR81* [3] x2 + 2-2-8 x2']
  G2:  [Light Inf. Gun Platoon,  [],     7.5,   6 x I1:2,        NA,           6 x I2,          'INF 37* [8] x3 + 2-2-8 x3']
  G3:  [Medium Inf. Gun Platoon, [],     4.5,   7 x I1:2,        NA,           7 x I2,          'INF65* [9] x2 + 2-2-8 x2']
  G4:  [Light AT Gun Platoon 1,  [a],    5,     6 x I1:2,        6 x I2:3,     6 x I2,          'AT25LL [5] x2 + 2-2-8 x2']
  G5:  [Medium AT Gun Platoon 1, [a],    5.5,   6 x I1:2,        6 x I2:3,     6 x I2,          'AT*47L [6] x2 + 2-2-8 x2']
  G6:  [Heavy AT Gun Platoon,    [a],    6.5,   6 x I1:2,        6 x I2:3,     6 x I2,          'ART75 [11] x2 + 2-2-8 x2']
  G7:  [Light AT Gun Platoon 2,  [b],    6,     6 x I1:2,        6 x I2:3,     6 x I2,          'AT40L [Brit.5] x2 + 2-2-8 x2']
  G8:  [Medium AT Gun Platoon 2, [b],    7,     6 x I1:2,        6 x I2:3,     6 x I2,          'AT*57L [Brit.6] x2 + 2-2-8 x2']
  G9:  [Artillery Platoon,       [],     4.5,   7 x I1:2,        NA,           7 x I2,          'ART75* [10] x2 + 2-2-8 x2']
  G10: [Light AA Gun Section 1,  [c],    5.5,   8 x I1:2,        8 x I2:3,     8 x I2,          'AA*12.7 [18] x2 + 2-2-8 x2']
  G11: [Light AA Gun Section 2,  [c],    6,     8 x I1:2,        8 x I2:3,     8 x I2,          'AA20L [19] x2 + 2-2-8 x2']
  G12: [Light AA Gun Platoon,    [c],    5,     8 x I1:2,        8 x I2:3,     8 x I2,          'AA25LL [20] x2 + 2-2-8 x2']
  G13: [Heavy AA Gun Platoon,    [],     5.5,   10 x I1:2,       10 x I2:3,    10 x I2,         'AA*75L [21] x2 + 2-2-8 x2']
  A1:  [Light Tank Platoon,      [U],    22.5,  5 x I1:2,        5 x I2:3,     5 x I2,          'M3A1 LT [Am.3] x5']
  A2:  [Medium Tank Platoon 1,   [d],    13.5,  NA,              3 x I2:3,     NA,              'D1 [10] x5']
  A3:  [Medium Tank Platoon 2,   [e, S], 16,    NA,              4 x I2:3,     NA,              'S35 [12] x5']
  A4:  [Medium Tank Platoon 3,   [e],    21.5,  NA,              3 x I2:3,     NA,              'Valentine V(b) [14] x5']
  A5:  [Tank Destroyer Platoon,  [U],    21,    4 x I1:2,        4 x I2:3,     4 x I2,          'M3 GMC HT [Am.34] x4']
  A6:  [Armored Car Section 1,   [],     5,     NA,              2 x I2:3,     NA,              'AMD 20 cv TOE [16] x2']
  A7:  [Armored Car Section 2,   [],     4.5,   NA,              1 x I2:3,     NA,              'AMD 50 AM [17] x2']
  A8:  [Armored Car Section 3,   [],     6,     NA,              3 x I2:3,     NA,              'AMD 80 AM [17] x2']
  A9:  [Armored Car Section 4,   [],     4,     NA,              NA,           2 x I3,          'White ACa [17] x2']
  A10: [Armored Car Section 5,   [],     4,     NA,              3 x I2:3,     NA,              'AMC 29 [24] x2']
  S1:  [SP Artillery Platoon,    [],     8,     7 x I1:2,        7 x I2:3,     7 x I2,          'AC de 75 mle 97 [20] x2']
  S2:  [SP Light AA Platoon 1,   [c],    5,     6 x I1:2,        6 x I2:3,     6 x I2,          'Cam de Mit. CA [21] x2']
  S3:  [SP Light AA Platoon 2,   [c],    7.5,   8 x I1:2,        8 x I2:3,     8 x I2,          'Cam. de 13.2 CAJ [21] x2']
  S4:  [SP Light AA Platoon 3,   [c],    6,     8 x I1:2,        8 x I2:3,     8 x I2,          'Cam. de 20 CA [21] x2']
  S5:  [SP Light AA Platoon 4,   [c],    6.5,   8 x I1:2,        8 x I2:3,     8 x I2,          'Cam. de 25 CA [21] x2']
  O1:  [Light Artillery OBA,     [],     3.5,   7 x I1:2,        7 x I2:3,     7 x I2,          '60+ OBA [HE]']
  O2:  [Field Artillery OBA,     [],     5,     6 x I1:2,        6 x I2:3,     6 x I2,          '70+ OBA [HE,s]']
  O3:  [Mortar OBA,              [],     6.5,   8 x I1:2,        8 x I2:3,     8 x I2,          '80+ Btn Mtr OBA [HE,s]']
  O4:  [Medium Artillery OBA,    [],     8,     9 x I1:2,        9 x I2:3,     9 x I2,          '100+ OBA [HE,s]']
  O5:  [Heavy Artillery OBA,     [],     12,    10 x I1:2,       10 x I2:3,    10 x I2,         '150+ OBA [HE]']
  T1:  [Tractor Section 1,       [],     1.5,   2 x G5:11,       1 x G5:11,    2 x G5:11,       'C-K P17 [25] x2']
  T2:  [Tractor Section 2,       [],     2,     2 x G5:11,       1 x G5:11,    2 x G5:11,       'Unic P107 [27] x2']
  T3:  [Tractor Section 3,       [],     2,     2 x G6 or 1 x G12, 1 x (G6+G12), 2 x G6 or 1 x G12, 'SOMUA MCG [26] x2']
  T4:  [Carrier Section,         [],     2,     8 x I1:2,        8 x I2:3,     8 x I2,          'Renault UE [28] x2']
  T5:  [Light Truck Platoon,     [],     4,     6 x I1:2,        3 x I2,       6 x I2,          'Citroen 23 [36] x3']
  T6:  [Heavy Truck Platoon,     [],     3,     6 x I1:2,        3 x I2,       6 x I2,          'Renault AGR2 [36] x2']

infantry:
  squads: [4-4-7, 4-5-8]
  halfSquads: [2-3-7, 2-4-8]
  crews: [2-2-8]
  classes: { 4-5-8: elite }

notes:
  - id: 1
    text: The half-squads are 2-3-7 on the Infantry column, and 2-4-8 at the higher cost on the others.
    halfSquads:
      - { counter: 2-3-7, cost: left, columns: [infantry] }
      - { counter: 2-4-8, cost: right, columns: [rca, legion] }
  - { id: 2, text: Sappers (ASL H1.23). }
  - { id: a, text: Cannot be bought together with the British guns of note b., excludes: b }
  - { id: b, text: 'April and May 1943 only, and not with the guns of note a. No penalty for captured use.', from: 1943-04 }
  - { id: c, text: One light AA group (note c) to a scenario., atMost: 1 }
  - { id: d, text: Up to March 1943., until: 1943-03 }
  - { id: e, text: April and May 1943 only., from: 1943-04 }
  - { id: L, text: "On the Legion column, these men have 1 more ELR than their side and 1 more broken morale." }
  - { id: U, text: 'American crews: morale 7 aboard, 1-2-6 as a counter. They use the ALG for US vehicles.', usVehicles: true }
  - { id: S, text: Red MP. }

readings:
  - { rows: [I2, I3], printed: an unreadable mark on the LMG, read: 'availability 3 for I2 and 2 for I3, from the example in rule 2.12' }
  - { rows: [T1, T2], printed: G5-11, read: 'G5:11, any of G5 to G11' }
  - { rows: [T3], printed: 2xG6or1xG12, read: either will do for each copy }
