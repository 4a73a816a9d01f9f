source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-11'

days:
  1:
    - id: s419
      on: gbii
      items:
        - 13-3-3 Gd Inf Div (23 Gd)
    - id: s420
      on: eatg
      items:
        - 1 Gd Army HQ
        - 14-4-3 Gd Inf Div (44 Gd)
        - 1 Gd Mech Corps (1 Gd, 2 Gd, 3 Gd Mech Bde, 16 Gd Tank Bn, 17 Gd Tank Bn)
        - 13 Mech Corps (17, 61, 62 Mech Bde, 13 Tank Bde)
        - 6-2-5 Tank Bde (85)
        - 4-2-4 Tank Bn (35)
        - 4-2-2 Inf Bde (93, 97 II)
        - 5x 75-1-0 Katy Bde
        - Yak.7b
        - La.5
        - I.16
        - IL.4
        - P.40
        - Li.2
        - A.20
    - id: s421
      on: eatg
      items:
        - 13x 3-2-3 Sep Ski Bde
      note: 'The ski brigades are only made available: build them with Pax (GBII 3.5j).'
    - id: s422
      kind: remove
      on: eatg
      items:
        - 63 Army HQ
        - 13 Tank Corps (all)
        - 6-2-5 Tank Bde (114, 193)
        - Yak.1
        - SB.2
    - id: s423
      on: cb
      items:
        - 4-2-2 Inf Bde (7)
        - La.5
    - id: s424
      kind: remove
      on: cb
      items:
        - TB.3
  5:
    - id: s425
      on: gbii
      items:
        - 7-3-6 Mech Bde (46, 47, 48)
        - 4-2-4 Tank Bn (38)
    - id: s426
      kind: exchange
      on: gbii
      out:
        - 9 Tank Corps (10 Mtrd Inf Bde)
        - 15 Tank Corps (96, 105, 113 Tank Bde, 17 Mtrd Inf Bde)
      in:
        - 9 Tank Corps (8 Mtrd Inf Bde)
        - 15 II Tank Corps (88, 113, 195 Tank Bde, 52 Mtrd Inf Bde)
    - id: s427
      on: eatg
      items:
        - 5-3-3 Mtrd Inf Bde (2)
        - 6x Reserve Markers
    - id: s428
      on: cb
      items:
        - 4-2-2 Inf Bde (111 II)
        - 3-2-2 Inf Rgt (691.R)
  8:
    - id: s429
      on: gbii
      items:
        - 4-2-4 Tank Bn (28, 29, 32)
    - id: s430
      on: eatg
      items:
        - 5-4-8 Gd Tank Bn (1 Gd, 2 Gd, 4 Gd)
        - 4-2-4 Tank Bn (81, 82)
        - 2x Truck Points
        - 4x Wagon Points
        - Pe.2
  12:
    - id: s431
      on: gbii
      items:
        - 4-2-2 Inf Bde (Women)
        - La.5
    - id: s432
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (46 Gd)
    - id: s433
      on: eatg
      items:
        - 12-2-2 Inf Div (267)
    - id: s434
      on: cb
      items:
        - 3-4-2 Mtn Inf Rgt (67)
    - id: s435
      kind: remove
      on: cb
      items:
        - 7-3-4 Cav Div (63)
  15:
    - id: s436
      on: gbii
      items:
        - 12-2-2 Inf Div (399)
        - 13-3-3 Gd Inf Div (19 Gd)
    - id: s437
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (109)
    - id: s438
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (50 Gd)
    - id: s439
      on: cb
      items:
        - 5 Gd Cav Corps (11 Gd, 12 Gd, 63 Cav Div)
        - 2x Wagon Points
    - id: s440
      kind: remove
      on: cb
      items:
        - 4 Gd Cav Corps (11 Gd, 12 Gd Cav Div)
  19:
    - id: s441
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 8-4-8 Gd Tank Bde (10 Gd)
        - 7-3-6 Gd Tank Bde (9 Gd)
    - id: s442
      on: cb
      items:
        - 3-2-2 Inf Rgt (814)
  22:
    - id: s443
      on: gbii
      items:
        - Truck Point
    - id: s444
      kind: exchange
      on: gbii
      place: Guards aircraft
      in:
        - 2x La.5 Gd
    - id: s445
      kind: remove
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (1 Gd)
      note: 'It comes back on 22 Jan 1943.'
    - id: s446
      on: eatg
      items:
        - 4-3-6 Gd Tank Bn (5 Gd)
    - id: s447
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (51 Gd)
  26:
    - id: s448
      on: gbii
      items:
        - 3-2-2 Inf Rgt (Ind-2)
    - id: s449
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (52 Gd)
