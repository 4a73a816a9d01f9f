source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1943-01'

days:
  1:
    - id: s485
      on: gbii
      items:
        - 2x 75-1-0 Katy Bde
    - id: s486
      on: eatg
      items:
        - 4-2-4 Tank Bn (51, 126, 198)
        - 4-3-6 Gd MC Rgt (3 Gd)
        - 4-2-3 NKVD Inf Bde (16)
        - 4-2-2 Inf Bde (229)
        - (2)-4-3 NKVD Bdr Rgt (25)
        - 4x Truck Points
        - Spit.V
        - Hurri.IIc
    - id: s487
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (60 Gd)
    - id: s488
      kind: remove
      on: eatg
      items:
        - 2x MiG.3
        - 2x La.5
        - Pe.2 Gd
        - Po.2
        - B.25
    - id: s489
      on: cb
      items:
        - 4-2-4 Tank Bn (221)
        - 4-2-2 Inf Bde (79 II, 111)
        - 3-4-2 Mtn Inf Rgt (2, 33)
        - 2x Truck Points
        - Yak.7b
    - id: s490
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 3 Tank Army HQ
        - 10 Tank Corps (178, 183, 186 Tank Bde, 11 Mtrd Inf Bde)
  5:
    - id: s491
      on: gbii
      items:
        - 2x 75-1-0 Katy Bde
    - id: s492
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (59 Gd)
    - id: s493
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 17 Tank Corps (all)
      in:
        - 4 Gd Tank Corps (12 Gd, 13 Gd, 14 Gd Tank Bde, 3 Gd Mtrd Inf Bde)
    - id: s494
      kind: remove
      on: cb
      items:
        - 4 Gd Cav Corps (110 Cav Div)
  8:
    - id: s495
      on: gbii
      items:
        - 4-2-2 Inf Bde (23)
        - 2x Yak.9
    - id: s496
      on: eatg
      items:
        - 4-2-4 Tank Bn (141)
  12:
    - id: s497
      on: gbii
      items:
        - 2 Tank Army HQ
        - 26-1-1 Arty Bde
    - id: s498
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 7-3-6 Gd Tank Bde (11 Gd)
    - id: s499
      on: eatg
      items:
        - 4-2-4 Tank Bn (243)
        - 4-2-3 NKVD Inf Bde (17)
        - (5)-1-1 UR Bde (45)
    - id: s500
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 13 Mech Corps (all)
        - 6 Mech Corps (all)
      in:
        - 4 Gd Mech Corps (13 Gd, 14 Gd, 15 Gd Mech Bde, 41 Tank Bn)
        - 5 Gd Mech Corps (10 Gd, 11 Gd, 12 Gd Mech Bde, 52 Gd, 53 Gd Tank Bn)
    - id: s501
      on: cb
      items:
        - 3-3-4 Abn Rgt (Ind)
  15:
    - id: s502
      kind: remove
      on: gbii
      items:
        - 7 Cav Corps (11 Cav Div, 83 Cav Div)
    - id: s503
      on: eatg
      items:
        - 4-3-6 Gd Tank Bn (15 Gd, 47 Gd)
    - id: s504
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (61 Gd, 62 Gd)
    - id: s505
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 11-1-1 Inf Div (277)
    - id: s506
      kind: transfer
      from: eatg
      to: cb
      items:
        - 4-2-2 Inf Bde (90)
    - id: s507
      kind: transfer
      from: cb
      to: eatg
      items:
        - 4 Gd Cav Corps (9 Gd, 10 Gd, 30 Cav Div)
        - 5 Gd Cav Corps (11 Gd, 12 Gd, 63 Cav Div)
  19:
    - id: s508
      on: gbii
      items:
        - 26-1-1 Arty Bde
    - id: s509
      on: eatg
      items:
        - 6 Gd Cav Corps (8 Gd, 13 Gd, 8 Cav Div)
  22:
    - id: s510
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (1 Gd)
        - 4-3-6 Gd Tank Bn (11 Gd, 12 Gd, 13 Gd)
    - id: s511
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (66 Gd)
        - 12-2-2 Gd Inf Div (67 Gd)
    - id: s512
      kind: transfer
      from: cb
      to: eatg
      items:
        - 28 Army HQ
        - 12-2-2 Gd Inf Div (34 Gd)
        - 12-2-2 Inf Div (248)
        - 8-4-8 Gd Tank Bde (6 Gd)
        - 4-2-2 Inf Bde (52 II, 99, 152, 156, 159)
        - 2-4-4 Cav Rgt (1 Sep)
        - (5)-1-1 UR Bde (116)
        - 5x Wagon Points
      warnings:
        - { code: oddity, counters: 3, detail: 'it was last put on EatG on 1 Jan 1942' }
        - { code: oddity, counters: 4, detail: 'it was last put on EatG on 5 Aug 1942' }
    - id: s513
      kind: transfer
      from: gbii
      to: cb
      items:
        - 40 Army HQ
  26:
    - id: s514
      on: gbii
      items:
        - 1 Tank Army HQ
        - 4-2-4 Tank Bn (42, 43, 56, 57, 238)
    - id: s515
      kind: remove
      on: gbii
      items:
        - 29 Army HQ
    - id: s516
      kind: transfer
      from: cb
      to: eatg
      items:
        - 44 Army HQ
        - 12-2-2 Inf Div (151, 271, 320, 347, 409, 416)
        - 6-4-3 Gd Inf Bde (7 Gd)
        - 4-2-2 Inf Bde (43 II)
        - 6-2-5 Tank Bde (63)
        - 5-1-5 Tank Bde (2, 15)
        - (5)-1-1 UR Bde (76)
        - 3x Wagon Points
        - 3x Truck Points
      warnings:
        - { code: oddity, counters: 10, detail: 'it was last put on EatG on 8 Apr 1942' }
  29:
    - id: s517
      on: gbii
      items:
        - Truck Point
