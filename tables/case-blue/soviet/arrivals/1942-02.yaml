source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-02'

days:
  1:
    - id: s115
      on: gbii
      items:
        - 12-2-2 Inf Div (117)
        - Yak.1
    - id: s116
      on: eatg
      items:
        - 6-2-5 Tank Bde (64)
        - 4-3-3 Naval Inf Bde (68, 76, 81)
        - 3-1-2 NKVD Inf Rgt (95)
        - (2)-4-3 NKVD Bdr Rgt (79, 90)
        - Truck Point
    - id: s117
      kind: remove
      on: eatg
      items:
        - I.15
        - 2x I.16
    - id: s118
      on: cb
      items:
        - Pe.2
  5:
    - id: s119
      on: gbii
      items:
        - 12-2-2 Inf Div (364, 370)
        - (5)-1-1 UR Bde (159, 160, 161)
    - id: s120
      kind: remove
      on: gbii
      items:
        - 11-1-1 Militia Div (3 Com)
        - 4-3-6 MC Rgt (36)
    - id: s121
      on: eatg
      items:
        - 6-3-4 Tank Bde (Stalingrad)
        - 5-3-3 Mtrd Inf Bde (23)
        - 3x 26-1-1 Arty Bde
    - id: s122
      on: cb
      items:
        - 4-2-2 Inf Bde (139, 143)
        - (2)-4-3 NKVD Bdr Rgt (95)
    - id: s123
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (130)
  8:
    - id: s124
      on: gbii
      items:
        - 8-0-1 Inf Div (145)
        - 2-1-2 Militia Rgt (Tula)
    - id: s125
      kind: remove
      on: gbii
      items:
        - Kostenko Op Grp HQ
        - 2-1-4 Cav Div (43)
        - I.16 MMD
  12:
    - id: s126
      on: gbii
      items:
        - 4-2-2 Inf Bde (4)
        - 4-4-6 Gd MC Rgt (1 Gd)
        - 26-1-1 Arty Bde
    - id: s127
      on: eatg
      items:
        - 2x 75-1-0 Katy Bde
        - 2x Wagon Points
    - id: s128
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (13 Gd)
    - id: s129
      kind: remove
      on: eatg
      items:
        - Su.2
    - id: s130
      on: cb
      items:
        - 8-3-3 NKVD Inf Div (11)
        - Pe.2
    - id: s131
      kind: remove
      on: cb
      items:
        - SB.2
        - Su.2
        - TB.3
        - IL.2
  15:
    - id: s132
      on: gbii
      items:
        - 7-3-3 Gd Tank Bde (6 Gd II)
        - 4-3-6 Tank Bde (78)
        - Yak.1
        - Pe.2
    - id: s133
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 12-2-5 Gd Inf Div (2 Gd m)
        - 13-3-3 Gd Inf Div (16 Gd)
        - 8-4-8 Gd Tank Bde (2 Gd, 3 Gd)
    - id: s134
      on: eatg
      items:
        - (5)-1-1 UR Bde (158)
    - id: s135
      kind: remove
      on: eatg
      items:
        - 6-2-5 Tank Bde (1)
  19:
    - id: s136
      on: gbii
      items:
        - 2x Hurri.IIc
    - id: s137
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (15 Gd)
  22:
    - id: s138
      on: gbii
      items:
        - 12-2-2 Inf Div (24, 362, 380)
        - 4-3-2 Inf Bde (86)
    - id: s139
      on: cb
      items:
        - 6-2-5 Tank Bde (40)
  26:
    - id: s140
      on: gbii
      items:
        - P.39
