source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-06'

days:
  1:
    - id: s233
      on: gbii
      items:
        - 5 Tank Army HQ
        - 4-2-2 Inf Bde (106, 109, 111, 118, 122)
        - 5-3-6 MC Bde (1)
    - id: s234
      on: eatg
      items:
        - 13 Tank Corps (85, 88, 167 Tank Bde, 20 Mtrd Inf Bde)
        - 11-1-1 Inf Div (308)
        - 6-2-5 Tank Bde (166)
        - (5)-1-1 UR Bde (70)
        - 2x Wagon Points
        - 3x SB.2
        - Pe.2
        - IL.4
    - id: s235
      kind: remove
      on: eatg
      items:
        - LaGG.3
        - IL.2 Gd
        - P.40
    - id: s236
      on: cb
      items:
        - 12-2-2 Inf Div (414)
        - 17 Cav Corps (15, 116 Cav Div)
        - I.15
        - 2x IL.2
        - Li.2
    - id: s237
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (15)
    - id: s238
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 24 Army HQ
        - 12-2-2 Inf Div (73)
  5:
    - id: s239
      on: gbii
      items:
        - 4-2-2 Inf Bde (126, 134, 135)
        - 6-0-rr Rail Arty Rgt
        - Truck Point
    - id: s240
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (18)
    - id: s241
      on: eatg
      items:
        - 14 Tank Corps (136, 138, 139 Tank Bde, 21 Mtrd Inf Bde)
      warnings:
        - { code: oddity, counters: 4, detail: '21 Tank Corps has this brigade too, from 19 Apr 1942' }
    - id: s242
      on: cb
      items:
        - 8-3-3 NKVD Mtrd Inf Div (9)
  8:
    - id: s243
      on: gbii
      items:
        - 6-2-5 Tank Bde (179)
        - 75-1-0 Katy Bde
    - id: s244
      on: eatg
      items:
        - 24 Tank Corps (130 Tank Bde)
        - 7-3-6 Tank Bde (176)
        - 6-2-5 Tank Bde (158)
        - (2)-4-3 NKVD Bdr Rgt (2)
      warnings:
        - { code: oddity, counters: 1, detail: 'this number joins 23 Tank Corps on 26 Apr 1942, leaves loose and joins 24 Tank Corps on 8 Jun, and leaves 23 Tank Corps on 1 Jul' }
    - id: s245
      kind: remove
      on: eatg
      items:
        - 7-3-6 Tank Bde (130)
      warnings:
        - { code: oddity, counters: 1, detail: 'this number joins 23 Tank Corps on 26 Apr 1942, leaves loose and joins 24 Tank Corps on 8 Jun, and leaves 23 Tank Corps on 1 Jul' }
    - id: s246
      on: cb
      items:
        - 6-2-5 Tank Bde (151)
  12:
    - id: s247
      on: gbii
      items:
        - 12-2-2 Inf Div (82, 237)
        - 8-3-3 NKVD Inf Div (6)
    - id: s248
      kind: remove
      on: gbii
      items:
        - LaGG.3 MMD
    - id: s249
      on: eatg
      items:
        - 5-3-3 Mtrd Inf Bde (9)
    - id: s250
      on: cb
      items:
        - Li.2
    - id: s251
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (84, 112)
        - 11-1-1 Inf Div (284, 350)
  15:
    - id: s252
      on: gbii
      items:
        - 7-3-6 Tank Bde (92, 120, 153)
        - 6-2-5 Tank Bde (101, 118, 154)
    - id: s253
      on: eatg
      items:
        - 7-3-6 Tank Bde (91)
        - 5-3-3 Mtrd Inf Bde (22)
  19:
    - id: s254
      on: gbii
      items:
        - 11-1-1 Inf Div (118)
        - 7-3-6 Tank Bde (188)
  22:
    - id: s255
      on: gbii
      items:
        - 18 Tank Corps (110, 180, 181 Tank Bde, 18 Mtrd Inf Bde)
    - id: s256
      on: eatg
      items:
        - 17 Tank Corps (66, 67, 174 Tank Bde, 31 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (99)
    - id: s257
      on: cb
      items:
        - 12-2-2 Inf Div (318)
        - 2-3-4 Cav Rgt (32)
  26:
    - id: s258
      on: eatg
      items:
        - (5)-1-1 UR Bde (52, 53, 117, 118)
    - id: s259
      kind: remove
      on: cb
      items:
        - 12-2-2 Gd Inf Div (33 Gd)
        - 12-2-2 Inf Div (172)
    - id: s260
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (274)
  29:
    - id: s261
      on: gbii
      items:
        - 25 Tank Corps (111, 162, 175 Tank Bde, 16 Mtrd Inf Bde)
    - id: s262
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (157)
