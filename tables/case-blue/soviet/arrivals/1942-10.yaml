source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-10'

days:
  1:
    - id: s384
      on: gbii
      items:
        - 20x 3-2-3 Sep Ski Bde
      note: 'The ski brigades are only made available: build them with Pax (GBII 3.5j).'
    - id: s385
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (52)
      warnings:
        - { code: oddity, counters: 1, detail: 'it was last put on EatG on 5 Aug 1942' }
    - id: s386
      on: eatg
      items:
        - 4 Cav Corps (61, 81 Cav Div)
        - 7-3-6 Tank Bde (47, 180)
        - 6x Reserve Markers
        - 3x La.5
        - SB.2
        - Po.2
        - B.25
    - id: s387
      kind: remove
      on: eatg
      items:
        - 23 Tank Corps (6, 189 Tank Bde, 9 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (105, 176, 188)
        - 6-2-5 Tank Bde (163, 189)
        - I.16
        - TB.3
        - IL.4
        - A.20
    - id: s388
      on: cb
      items:
        - Tuapse Op Grp HQ
        - 4-2-2 Inf Bde (59, 159)
        - 5-3-3 Mtrd Inf Bde (40)
        - (2)-4-3 NKVD Bdr Rgt (32)
        - 2-5-3 NKVD Commando Bn (OMSBON)
        - (5)-1-1 UR Bde (76)
        - IL.2
    - id: s389
      kind: remove
      on: cb
      items:
        - 12 Army HQ
        - 2x I.15
    - id: s390
      kind: transfer
      from: eatg
      to: cb
      items:
        - 7-3-3 Gd Tank Bde (6 Gd II)
        - 4-2-2 Inf Bde (152)
        - (5)-1-1 UR Bde (78, 116)
        - 2-4-4 Cav Rgt (1 Sep)
      warnings:
        - { code: oddity, counters: 1, detail: 'it was last put on GBII on 15 Feb 1942' }
    - id: s391
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (73)
    - id: s392
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 17 Tank Corps (66, 67, 174 Tank Bde, 31 Mtrd Inf Bde)
        - 12-2-2 Inf Div (212)
        - 11-1-1 Inf Div (62)
  5:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s395
      kind: remove
      on: gbii
      items:
        - 7-3-6 Tank Bde (117)
    - id: s397
      kind: remove
      on: eatg
      items:
        - 1 Tank Corps (1 Gd, 49, 89 Tank Bde, 1 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (159)
    - id: s393
      on: gbii
      items:
        - 6-0-rr Rail Arty Rgt
        - 75-1-0 Katy Bde
    - id: s394
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (43 Gd)
    - id: s396
      on: eatg
      items:
        - 65 Army HQ
        - 5-5-8 MC Rgt (8)
        - 1 Tank Corps (117, 159 Tank Bde, 44 Mtrd Inf Bde)
        - 4-2-2 Inf Bde (96 II, 160)
        - 75-1-0 Katy Bde
    - id: s398
      on: cb
      items:
        - 8-3-3 NKVD Inf Div (Sukhum)
    - id: s399
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 4 Tank Corps (45, 47, 102 Tank Bde, 4 Mtrd Inf Bde)
        - 13-3-3 Inf Div (258)
        - 11-1-1 Inf Div (252)
    - id: s400
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 11-1-1 Inf Div (253)
  8:
    - id: s401
      on: gbii
      items:
        - 12-2-2 Inf Div (111)
        - 75-1-0 Katy Bde
    - id: s402
      kind: remove
      on: gbii
      items:
        - 12-2-5 Gd Inf Div (2 Gd m)
        - 7-3-6 Tank Bde (243)
        - 4-2-2 Inf Bde (118, 122, 134, 135)
    - id: s403
      on: eatg
      items:
        - 13-3-3 Gd Inf Div (3 Gd, 24 Gd)
    - id: s404
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (41)
  12:
    - id: s405
      kind: remove
      on: gbii
      items:
        - MiG.3 MMD
    - id: s406
      on: eatg
      items:
        - 3x 26-1-1 Arty Bde
    - id: s407
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (74, 81)
  15:
    - id: s408
      on: gbii
      items:
        - La.5 MMD
    - id: s409
      on: eatg
      items:
        - 4 Mech Corps (36, 59, 60 Mech Bde, 55, 158 Tank Bn, 44 Arm Car Bn, 61 MC Bn)
        - 6-3-5 Flm Tank Bde (235)
        - 1-3-6 Flm Co (510, 511)
        - 4x Truck Points
    - id: s410
      kind: remove
      on: eatg
      items:
        - 6-2-5 Tank Bde (158)
  19:
    - id: s411
      on: gbii
      items:
        - 4-2-2 Inf Bde (100, 101)
    - id: s412
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (48 Gd)
    - id: s413
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 8 Cav Corps (21 Mtn Cav Div, 55, 112 Cav Div)
        - 12-2-2 Inf Div (119, 346)
    - id: s414
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 6-2-5 Tank Bde (155)
  22:
    - id: s415
      on: eatg
      items:
        - 8-4-8 Gd Tank Bde (8 Gd)
        - 10x (1)-0-0 Pontoon Grp
        - 3x 26-1-1 Arty Bde
    - id: s416
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (47 Gd)
  26:
    - id: s417
      on: cb
      items:
        - 4-2-2 Inf Bde (165)
        - 3x Truck Points
  29:
    - id: s418
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (229)
