source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-03'

days:
  1:
    - id: s141
      on: gbii
      items:
        - 4-2-2 Inf Bde (115)
        - 2x Yak.7b
    - id: s142
      on: eatg
      items:
        - 2x 26-1-1 Arty Bde
        - 2x Po.2
        - SB.2
    - id: s143
      kind: remove
      on: eatg
      items:
        - 2x Su.2
  5:
    - id: s144
      on: gbii
      items:
        - 12-2-2 Inf Div (45, 97)
        - 3-4-4 Abn Rgt (250)
        - 75-1-0 Katy Bde
    - id: s145
      on: cb
      items:
        - 5-1-5 Tank Bde (56)
        - 8-3-3 NKVD Inf Div (19)
        - LaGG.3
        - I.16
    - id: s146
      kind: remove
      on: cb
      items:
        - I.16
  8:
    - id: s147
      on: gbii
      items:
        - 6-2-5 Tank Bde (94)
        - 11-1-1 Inf Div (384)
        - 75-1-0 Katy Bde
    - id: s148
      kind: remove
      on: gbii
      items:
        - I.16
        - I.16 MMD
    - id: s149
      kind: exchange
      on: gbii
      place: Guards aircraft
      in:
        - 2x Yak.7b Gd
  12:
    - id: s150
      on: gbii
      items:
        - Truck Point
        - 2x Hurri.IIc
        - 2x Yak.7b
    - id: s151
      kind: remove
      on: gbii
      items:
        - 8 Cav Corps (52 Cav Div)
        - Hurri.IIc MMD
        - LaGG.3 MMD
  15:
    - id: s152
      on: gbii
      items:
        - 7-3-6 Tank Bde (82)
        - 26-1-1 Arty Bde
    - id: s153
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (17 Gd, 20 Gd)
        - 12-2-2 Gd Inf Div (18 Gd, 21 Gd, 22 Gd)
        - 6-4-3 Gd Inf Bde (2 Gd)
    - id: s154
      on: cb
      items:
        - 12-2-2 Inf Div (416)
    - id: s155
      kind: remove
      on: cb
      items:
        - 8-3-3 NKVD Inf Div (Crimea)
  19:
    - id: s156
      on: gbii
      items:
        - 2x Yak.7b
    - id: s157
      kind: remove
      on: gbii
      items:
        - 2x P.40 MMD
  22:
    - id: s158
      on: gbii
      items:
        - 12-2-2 Inf Div (397)
        - 11-1-1 Inf Div (116)
    - id: s159
      on: cb
      items:
        - 13-3-3 Inf Div (302)
  26:
    - id: s160
      on: gbii
      items:
        - 4-2-2 Inf Bde (121, 257)
  29:
    - id: s161
      kind: remove
      on: gbii
      items:
        - 7 Cav Corps (91 Cav Div)
