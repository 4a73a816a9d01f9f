source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-12'

days:
  1:
    - id: s450
      on: gbii
      items:
        - 4-3-3 Naval Inf Bde (116)
        - 3x 26-1-1 Arty Bde
    - id: s451
      on: eatg
      items:
        - 13-3-3 Inf Div (98)
        - 4-3-6 Gd Tank Bn (7 Gd, 8 Gd, 9 Gd)
        - 4-2-2 Inf Bde (94)
        - (2)-4-3 NKVD Bdr Rgt (92)
        - 75-1-0 Katy Bde
        - Yak.1
        - 2x Yak.9
    - id: s452
      kind: remove
      on: eatg
      items:
        - 4-2-2 Inf Bde (250)
        - 2x LaGG.3
        - MiG.3
        - I.16
        - SB.2
    - id: s453
      on: cb
      items:
        - 4-2-2 Inf Bde (156)
        - Yak.7b
    - id: s454
      kind: remove
      on: cb
      items:
        - 2x I.16
    - id: s455
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 25 Tank Corps (111, 162, 175 Tank Bde, 16 Mtrd Inf Bde)
        - 12-2-2 Inf Div (279)
  5:
    - id: s456
      on: gbii
      items:
        - 3x 26-1-1 Arty Bde
    - id: s457
      on: eatg
      items:
        - 2 Gd Army HQ
        - 3 Gd Army HQ
        - 12-2-2 Gd Inf Div (49 Gd)
        - 6 Mech Corps (51, 54, 55 Mech Bde, 77, 78 Tank Bn, 41 Arm Car Bn, 63 MC Bn)
    - id: s458
      on: cb
      items:
        - 4 Gd Cav Corps (30, 110 Cav Div)
  8:
    - id: s459
      on: gbii
      items:
        - 3 Tank Army HQ
        - 3 Tank Corps (57 Mtrd Inf Bde)
        - 26-1-1 Arty Bde
    - id: s460
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (53 Gd)
    - id: s461
      kind: remove
      on: gbii
      items:
        - 11-1-1 Inf Div (384)
        - 1 Abn Corps (1, 204, 211 Abn Bde)
        - 4 Abn Corps (7 "Abn" Inf Bde, 8, 214 Abn Bde)
        - 5 Abn Corps (9, 10, 201 Abn Bde)
        - 6 Abn Corps (11, 12, 13 "Abn" Inf Bde)
        - 8 Abn Corps (17, 18, 19 "Abn" Inf Bde)
        - 9 Abn Corps (20, 21, 22 "Abn" Inf Bde)
    - id: s462
      on: eatg
      items:
        - 4-3-6 Gd Tank Bn (6 Gd)
        - 4-2-4 Tank Bn (166, 234)
        - 4-2-2 Inf Bde (90)
    - id: s463
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 26 Tank Corps (all)
      in:
        - 1 Gd Tank Corps (15 Gd, 16 Gd, 17 Gd Tank Bde, 1 Gd Mtrd Inf Bde)
  12:
    - id: s464
      on: gbii
      items:
        - 3 Mech Corps (34 Arm Car Bn)
    - id: s465
      on: eatg
      items:
        - 5 Shock Army HQ
        - 1 Gd Mech Corps (116 Arty Rgt)
        - 5 Mech Corps (45 Arm Car Bn, 45, 49, 50 Mech Bde, 168, 188 Tank Bn, 64 MC Bn)
    - id: s466
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 3 Tank Corps (50, 51, 103 Tank Bde, 57 Mtrd Inf Bde)
        - 18 Tank Corps (110, 180, 181 Tank Bde, 18 Mtrd Inf Bde)
  15:
    - id: s467
      on: gbii
      items:
        - 4-3-2 Inf Bde (87)
    - id: s468
      on: eatg
      items:
        - 4-2-3 NKVD Inf Bde (21)
    - id: s469
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 7 Tank Corps (3 Gd, 62, 87 Tank Bde, 7 Mtrd Inf Bde)
  19:
    - id: s470
      on: gbii
      items:
        - 4-2-4 Tank Bn (27, 34, 36, 37, 39, 40, 245)
    - id: s471
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (123)
    - id: s472
      on: eatg
      items:
        - 4-3-6 Gd Tank Bn (10 Gd)
        - 4-2-4 Tank Bn (114, 119, 125)
    - id: s473
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 4 Mech Corps (all)
      in:
        - 3 Gd Mech Corps (7 Gd, 8 Gd, 9 Gd Mech Bde, 41 Gd, 42 Gd Tank Bn)
    - id: s474
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (54 Gd)
    - id: s475
      kind: exchange
      on: cb
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (55 Gd)
  22:
    - id: s476
      on: gbii
      items:
        - 4-2-4 Tank Bn (229)
    - id: s477
      on: eatg
      items:
        - 2 Gd Mech Corps (4 Gd, 5 Gd, 6 Gd Mech Bde, 21 Gd, 22 Gd Tank Bn, 117 Gd Arty Rgt)
        - 23 Tank Corps (3, 39, 135 Tank Bde, 56 Mtrd Inf Bde)
        - 4-2-2 Inf Bde (98)
    - id: s478
      on: cb
      items:
        - 4-2-2 Inf Bde (99)
        - 3-4-2 Mtn Inf Rgt (251)
  26:
    - id: s479
      on: gbii
      items:
        - 2x Yak.9
        - Yak.9 MMD
    - id: s480
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (133)
    - id: s481
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 24 Tank Corps (all)
      in:
        - 2 Gd Tank Corps (4 Gd, 25 Gd, 26 Gd Tank Bde, 4 Gd Mtrd Inf Bde)
  29:
    - id: s482
      on: eatg
      items:
        - 4-3-6 Gd Tank Bn (14 Gd, 48 Gd)
        - 4-2-4 Tank Bn (212)
    - id: s483
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 7 Tank Corps (all)
      in:
        - 3 Gd Tank Corps (3 Gd, 18 Gd, 19 Gd Tank Bde, 2 Gd Mtrd Inf Bde)
    - id: s484
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (57 Gd, 58 Gd)
