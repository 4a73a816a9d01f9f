source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1941-10'

days:
  1:
    - id: s1
      on: gbii
      items:
        - 7-3-6 Tank Bde (9, 17, 18)
        - 6-2-5 Tank Bde (24)
        - 5-3-3 Mtrd Inf Bde (3, 21)
        - 6x Reserve Markers
  5:
    - id: s2
      on: gbii
      items:
        - 6-2-5 Tank Bde (20, 21)
        - 5-1-5 Tank Bde (33)
        - (2)-4-3 NKVD Bdr Rgt (9, 10, 11)
        - 3-3-2 Cadet Rgt (USSR)
        - Hurri.IIc MMD
    - id: s3
      on: eatg
      items:
        - LaGG.3
        - Yak.1
  8:
    - id: s4
      on: gbii
      items:
        - 12-2-2 Inf Div (316)
        - 2-0-3 NKVD Sec Rgt (53 RR, 56 RR)
        - (2)-4-3 NKVD Bdr Rgt (13, 16, 31)
        - 75-1-0 Katy Bde
        - Yak.1
        - 2x LaGG.3 MMD
    - id: s5
      on: cb
      items:
        - 12-2-2 Inf Div (172, 184, 395)
        - 7-3-4 Cav Div (72)
        - LaGG.3
  12:
    - id: s6
      on: gbii
      items:
        - 12-2-2 Inf Div (32, 238, 312)
        - 6-2-5 Tank Bde (19)
        - 2-0-3 NKVD Sec Rgt (76 RR, 78 RR)
        - (2)-4-3 NKVD Bdr Rgt (33, 38)
        - 3-2-2 Inf Rgt (257)
        - 4-3-6 MC Rgt (2)
        - 2x SB.2
        - P.40 MMD
    - id: s7
      on: eatg
      items:
        - 3x I.16
    - id: s8
      on: cb
      items:
        - 10-0-1 Inf Div (421)
        - I.15
  15:
    - id: s9
      on: gbii
      items:
        - 7-3-6 Tank Bde (25, 28)
        - 6-2-5 Tank Bde (22)
        - 2-0-3 NKVD Sec Rgt (90 RR, 151 RR)
        - (2)-4-3 NKVD Bdr Rgt (88, 252)
        - 4-3-6 MC Rgt (11, 36)
        - 75-1-0 Katy Bde
        - 6x Reserve Markers
        - 4x Truck Points
  19:
    - id: s10
      on: gbii
      items:
        - 11-1-1 Inf Div (323, 324, 340)
        - 12-2-2 Inf Div (322, 325, 331)
        - 10-0-1 Inf Div (326)
        - MiG.3
        - P.40
    - id: s11
      kind: transfer
      from: cb
      to: eatg
      items:
        - 11-1-1 Inf Div (343)
  22:
    - id: s12
      on: gbii
      items:
        - 12-2-2 Inf Div (93)
        - 7-3-6 Tank Bde (32)
        - 3-2-2 Inf Rgt (Tula, 930, 1005, 1310)
        - G.2
        - 3x Li.2
    - id: s13
      on: eatg
      items:
        - 57 Army HQ
        - 12-2-2 Inf Div (333, 335, 337, 351)
        - 11-1-1 Inf Div (341, 349)
        - SB.2
        - Pe.2
    - id: s14
      on: cb
      items:
        - Truck Point
    - id: s15
      kind: transfer
      from: eatg
      to: cb
      items:
        - 3 Abn Corps (5, 6, 212 Inf Bde)
  26:
    - id: s16
      on: gbii
      items:
        - 4-3-6 MC Rgt (38)
        - 16x 1-2-3 Sep Ski Bn
      note: 'The ski battalions are only made available: one step of an infantry division makes two (GBII 3.5j).'
    - id: s17
      on: eatg
      items:
        - 7-3-4 Cav Div (79)
  29:
    - id: s18
      on: gbii
      items:
        - 11-1-1 Inf Div (78)
        - 11-1-1 Militia Div (2 Mos, 3 Mos, 3 Com, 4 Mos)
        - Pe.2
    - id: s19
      on: cb
      items:
        - 8-3-3 NKVD Inf Div (Crimea)
