source: Tactiques PBDYO, East Front (1945), German purchase lists, by Philippe Naud
confidence: printed

# The notation is explained in ../rules.yaml.
id: german-1945
name: German, East Front 1945
dates: [1945]

columns:
  - { id: ss, name: SS, lg: 4.5, alg: 6 }
  - { id: panzer, name: Panzer, lg: 5, alg: 7 }
  - { id: vgr, name: VGR, lg: 5.5, alg: 9 }
  - { id: volkssturm, name: Volkssturm, lg: 5.5, alg: 11 }
  - { id: roa, name: ROA, lg: 5.5, alg: 9 }

groups:
  #    Type                      Notes      Cost       SS               Panzer           VGR            Volkssturm       ROA            Composition
  P1:  [FB44,                    [1],       10,        1,               1,               1,             1,               1,             'FB44 x2']
  I1:  [SS Infantry Platoon,     [4],       5.5,       '-',             NA,              NA,            NA,              NA,            '6-5-8 x3 + LMG x1 + PSK x1 + MMG^? x1']
  I2:  [Elite Infantry Platoon,  [4, r],    5,         NA,              1 x I3,          3 x I3,        NA,              3 x I3,        '5-4-8 x3 + LMG x1 + PSK x1 + MMG^? x1']
  I3:  [VGR Infantry Platoon,    [3, 4, r], 3,         NA,              '-',             '-',           1 x I4,          '-',           '4-4-7 x3 + LMG x1']
  I4:  [Volkssturm Inf. Platoon, [4, r],    2,         NA,              NA,              '-',           '-',             '-',           '4-3-6 x3 + LMG^3 x1']
  I5:  [Hitlerjugend Platoon,    [4],       4,         NA,              NA,              NA,            2 x I4,          NA,            '5-4-8 x3 + LMG^? x1']
  I6:  [Rkpzbsch Section,        [4, r],    7.5,       NA,              NA,              5 x I2:3,      6 x (I3+I5),     5 x I2:3,      '2-3-8 x6 + PSK x6']
  I7:  [MG Section,              [2, 4, r], 6/7,       NA,              5 x I3,          5 x I3,        4 x I3,          5 x I3,        'HS x4 + HMG x2 + MMG x2']
  I8:  [Assault Eng. Platoon,    [4, 6, r], 9.5,       4 x I1,          6 x I2:3,        7 x I2:3,      8 x (I3+I5),     7 x I2:3,      '8-3-8 x3 + FT x6 + DC x3']
  I9:  [Sapper Platoon,          [4, 7, r], 6,         5 x I1,          7 x I2:3,        8 x I2:3,      9 x (I3+I5),     8 x I2:3,      '4-6-8 x3']
  G1:  [Mortar Section,          [],        6,         4 x I1,          5 x I2:3,        5 x I2:3,      5 x I3,          5 x I2:3,      'MTR81 [2] x2 + 2-2-8 x2']
  G2:  [Light ATG Platoon,       [],        9.5,       NA,              NA,              NA,            6 x I3:4,        NA,            'AT37L [6] x2 + AT50L [8] x1 + 2-2-8 x3']
  G3:  [Medium ATG Platoon,      [],        13,        5 x I1,          6 x I2:3,        6 x I2:3,      8 x I3:4,        6 x I2:3,      'AT75L [10] x3 + 2-2-8 x3']
  G4:  [Heavy ATG Platoon 1,     [],        13.5/10,   7 x I1,          8 x I2:3,        8 x I2:3,      NA,              8 x I2:3,      'AT88LL [12] x2 + 2-2-8 x2 / AT88LL [13] x2 + 2-2-8 x2']
  G5:  [Heavy ATG Platoon 2,     [],        9.5,       NA,              NA,              8 x I2:3,      9 x I3:4,        8 x I2:3,      'AT120L [14] x3 + 2-2-8 x3']
  G6:  [Light Inf. Platoon,      [],        7,         NA,              NA,              7 x I2:3,      6 x I3:4,        7 x I2:3,      'INF75* [15] x2 + 2-2-8 x2']
  G7:  [Heavy Inf. Platoon,      [],        9,         6 x I1,          6 x I2:3,        NA,            NA,              NA,            'INF150* [16] x2 + 2-2-8 x2']
  G8:  [Artillery Platoon,       [],        6/7.5,     NA / 6 x I1,     NA / 7 x I2:3,   7 x I2:3,      8 x I3 / 9 x I3, 7 x I2:3,      'ART75 [19] x2 + 2-2-8 x2 / ART105 [20] x2 + 2-2-8 x2']
  G9:  [Light AA Gun Platoon,    [],        6.5,       4 x I1,          4 x I2:3,        6 x I2:3,      7 x I3:4,        6 x I2:3,      'AA20L(6) [26] x2 + 2-2-8 x2']
  G10: [Med. AA Gun Platoon 1,   [],        9,         6 x I1,          8 x I2:3,        7 x I3,        8 x I3:4,        7 x I3,        'AA*20L(20) [27] x2 + 2-2-8 x2']
  G11: [Med. AA Gun Platoon 2,   [],        7/7.5,     6 x I1 / NA,     8 x I2:3 / NA,   7 x I3 / NA,   7 x I3:4,        7 x I3 / NA,   'AA37L(8) [28] x2 + 2-2-8 x2 / AA37L(12) [29] x2 + 2-2-8 x2']
  G12: [Heavy AA Gun Platoon 1,  [],        11,        6 x I1,          6 x I2:3,        7 x I3,        8 x I3:4,        7 x I3,        'AA88L [30] x2 + 2-2-8 x2']
  G13: [Heavy AA Gun Platoon 2,  [],        12,        NA,              NA,              NA,            7 x I3:4,        NA,            'AT88LL [12] x2 + 2-2-8 x2']
  A1:  [Lt. Recce Section,       [],        8/7,       6 x I1,          6 x I2,          NA,            NA,              NA,            'PSW 222(L) [70] x2 / SPW 250/9 [61] x2']
  A2:  [Med. Recce Section,      [],        9/8,       6 x I1,          6 x I2,          NA,            NA,              NA,            'PSW 232 [72] x2 / PSW 234/1 [74] x2']
  A3:  [Lt. Tank Recce Section,  [],        8/7.5,     1 x A1:2,        1 x A1:2,        NA,            NA,              NA,            'Pz IIL [5] x2 / Aufkl. 38(t) [9] x2']
  A4:  [Heavy Recce Section,     [],        12/9/8,    1 x A1:2,        1 x A1:2,        NA,            NA,              NA,            'PSW 234/2 [75] x2 / PSW 234/3 [76] x2 / PSW 234/4 [77] x2']
  A5:  [Medium Tank Section,     [],        14.5/18,   4 x I1,          5 x I2:3,        NA,            NA,              NA,            'Pz IVH [24] x1 + Pz IV J [25] x1 / Pz VG [27] x2']
  A6:  [Heavy Tank Section,      [],        18/21,     7 x I1 / 6 x I1, 8 x I2:3 / 7 x I2:3, NA,            NA,              NA,            'Pz VIE(L) [31] x2 / Pz VIB [32] x2']
  A7:  [StuG Platoon,            [],        18,        NA,              10 x I2:3,       10 x I2:3,     NA,              NA,            'StuG IIIG [34] x1 + StuG IIIG(L) [35] x1 + StuH 42 [36] x1']
  A8:  [Heavy SP Inf. Platoon,   [],        14.5/10,   8 x I1,          9 x I2:3 / 8 x I2:3, NA,            NA,              NA,            'StuPz IV [37] x2 / sIG 38(t)M [80] x2']
  A9:  [Med. TD Platoon 1,       [],        13.5/14.5, 8 x I1,          9 x I2:3,        8 x I2:3,      6 x I3,          NA,            'Marder II [46] x3 / Marder III(t)M [48] x3']
  A10: [Heavy TD Platoon,        [],        11.5/16,   8 x I1,          10 x I2:3,       12 x I2:3,     NA,              NA,            'PzJg III/IV [49] x2 / JgdPz V [55] x2']
  A11: [Med. TD Platoon 2,       [],        18.5/16,   5 x I1 / 6 x I1, 5 x I2:3 / 6 x I2:3, NA / 7 x I2:3, 6 x I3,          NA / 7 x I2:3, 'StuG IIIG [34] x2 + StuG IIIG(L) [35] x1 / JgdPz 38(t) [50] x3']
  A12: [Med. TD Platoon 3,       [],        19.5,      5 x I1,          5 x I2:3,        NA,            NA,              NA,            'JgdPz IV(L) [52] x1 + JgdPz IV/70 [54] x2']
  A13: [SPW Platoon,             [],        14,        4 x I1,          5 x I2:3,        NA,            NA,              NA,            'SPW 251sMG [58] x1 + SPW 251/1 [63] x3']
  A14: [SPW HW Platoon,          [],        13.5,      6 x I1,          8 x I2:3,        NA,            NA,              NA,            'SPW 251/9 [64] x1 + SPW 251/2 [59] x2']
  A15: [SPW AT Platoon,          [],        12,        6 x I1,          5 x I2:3,        NA,            NA,              NA,            'SPW 251/22 [67] x3']
  A16: [SPW AA Platoon,          [],        14.5,      6 x I1,          5 x I2:3,        NA,            NA,              NA,            'SPW 251/21 [see KGP1] x3']
  A17: [SPW FT Platoon,          [],        9.5,       7 x I1,          7 x I2:3,        NA,            NA,              NA,            'SPW 251/16 [66] x2']
  A18: [T34 Section,             [R],       10,        NA,              NA,              NA,            NA,              7 x I2:3,      'T-34M43 (Russian AFVs [16]) x2']
  S1:  [SP Artillery Platoon,    [],        8.5/10,    8 x I1 / 7 x I1, 9 x I2:3 / 8 x I2:3, NA,            NA,              NA,            'PzA II [81] x2 / PzA III/IV [83] x2']
  S2:  [SP AA Section 1,         [c],       7.5/13,    8 x I1 / 7 x I1, 10 x I2:3 / 9 x I2:3, NA,            NA,              NA,            'FlaKPz 38(t) [84] x2 / FlaKPz IV/20 [86] x2']
  S3:  [SP AA Section 2,         [c],       8.5/11,    9 x I1 / 7 x I1, 11 x I2:3 / 8 x I2:3, NA,            NA,              NA,            'FlaKPz IV [85] x2 / FlaKPz IV/37 [87] x2']
  S4:  [SP AA Section 3,         [c],       9/11,      7 x I1,          8 x I2:3,        NA,            NA,              NA,            'SdKfz 6/2 [89] x2 / SdKfz 7/1 [90] x2']
  S5:  [SP AA Section 4,         [c],       6/8,       7 x I1,          7 x I2:3,        NA,            8 x I3:4,        NA,            '2cm FlaK LKW [92] x2 / 3.7cm FlaK LKW [92] x2']
  O1:  [Light OBA,               [O],       5,         NA,              NA,              6 x I3,        8 x I3:4,        6 x I3,        '70+ OBA [HE,s]']
  O2:  [Mortar OBA,              [O],       7.5,       6 x I1,          6 x I2:3,        6 x I3,        5 x I3,          6 x I3,        '80+ Btn Mtr OBA [HE,s]']
  O3:  [Med. Artillery OBA,      [O],       8.5,       7 x I1,          8 x I2:3,        9 x I3,        6 x I3,          9 x I3,        '100+ OBA [HE,s]']
  O4:  [Heavy Mortar OBA,        [O],       10,        7 x I1,          8 x I2:3,        7 x I3,        7 x I3,          7 x I3,        '120+ OBA [HE]']
  O5:  [Heavy Artillery OBA,     [O],       12.5,      9 x I1,          10 x I2:3,       9 x I3,        NA,              9 x I3,        '150+ OBA [HE]']
  O6:  [Lt. Nebelwerfer OBA,     [O],       6.5,       8 x I1,          11 x I2:3,       10 x I3,       NA,              10 x I3,       '150+ Rocket OBA [HE,s]']
  O7:  [Hvy. Nebelwerfer OBA,    [O],       7.5,       9 x I1,          12 x I2:3,       NA,            NA,              NA,            '200+ Rocket OBA [HE]']
  T1:  [Unarmored Recce Sec.,    [],        2.5/3.5/1, 4 x I1,          4 x I2:3,        6 x I2:3,      NA,              6 x I2:3,      'Kfz II [94] x2 / Kfz I/20 [95] x2 / Sidecar [D15.8] x2']
  T2:  [Light Truck Platoon,     [],        3,         5 x I1,          6 x I2:3,        9 x I2:3,      10 x I3:4,       9 x I2:3,      'Opel 6700 [96] x2']
  T3:  [Heavy Truck Platoon,     [],        4,         4 x I1,          4 x I2:3,        9 x I2:3,      10 x I3:4,       9 x I2:3,      'Buessing-NAG [96] x2']
  T4:  [Heavy Tractor Section,   [],        3.5,       1 x G4:12,       1 x G4:12,       NA,            NA,              NA,            'SdKfz 7 [98] x2']
  T5:  [Light Tractor Section,   [],        3.5,       1 x (G3+G7:8),   1 x (G3+G7:8),   2 x (G3+G7:8), NA,              2 x (G3+G7:8), 'SdKfz 11 [99] x2']
  T6:  [Wagon Section,           [],        1,         NA,              2 x G3:8,        1 x G1:13,     1 x G1:13,       1 x G1:13,     'Wagon [see D12] x2']
  T7:  [Bicycle Platoon,         [],        1,         NA,              2 x I2:3,        1 x I3,        1 x I3:4,        1 x I3,        'Bicycle [see D15.8] x2']

infantry:
  squads: [6-5-8, 5-4-8, 4-4-7, 4-3-6, 8-3-8, 4-6-8]
  halfSquads: [2-3-8, 2-3-7]
  crews: [2-2-8]
  classes: { 5-4-8: elite }

# Note O: what each kind of ammunition adds to the cost, in percent. The first is the usual one.
ammunition:
  - { id: scarce, percent: 0 }
  - { id: normal, percent: 20 }

notes:
  - { id: 1, text: 'Roll for entry by ASL E7.2, and for bombs on arrival by E7.21.' }
  - id: 2
    text: The half-squads are 2-3-8 at the lower cost (not for Volkssturm), or 2-3-7 at the higher.
    halfSquads:
      - { counter: 2-3-8, cost: left, columns: [panzer, vgr, roa] }
      - { counter: 2-3-7, cost: right, columns: [panzer, vgr, volkssturm, roa] }
  - { id: 3, text: 'On the Panzer, VGR and ROA columns, these 4-4-7 have Assault Fire.' }
  - { id: 4, text: The price covers PF. }
  - { id: 5, text: No penalty for captured use of an Axis Minor LMG. }
  - { id: 6, text: Assault Engineers. }
  - { id: 7, text: Sappers. }
  - { id: c, text: One SP AA group (note c) to a scenario., atMost: 1 }
  - { id: r, text: 'On the ROA column, these men count as Russian for Heat of Battle alone.' }
  - { id: O, text: 'Ammunition is Scarce. Normal costs 20% more, and Plentiful cannot be had.' }
  - { id: R, text: Red MP. }

readings:
  - { printed: 'the headings (4,5,6), (5,5,9) and (5,5,11)', read: 'decimal commas: LG 4.5 or 5.5, then the ALG' }
  - { rows: [I4], printed: an unreadable mark on the LMG, read: 'availability 3, from the example in rule 2.12' }
  - { rows: [I7], printed: a lower cost for the better half-squad, read: 'as it stands, though every other list has it the other way round' }
  - { rows: [I8, I9], printed: notes 5 and 6, read: notes 6 and 7 }
  - { rows: [A7], printed: three single vehicles with / between them, read: one platoon of all three }
  - { rows: [A10], printed: 'cost 11.5 here, but 10.5 in the example in rule 2.13', read: '11.5' }
  - { rows: [T4], printed: G4-12, read: 'G4:12, any of G4 to G12' }
