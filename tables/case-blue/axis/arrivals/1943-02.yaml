# Axis order of arrival, February 1943. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1943-02'

days:
  1:
    - id: e426
      kind: arrive
      on: eatg
      items:
        - 1: SS-DR Pz Div (Tiger Co)
        - 2: 20-4-3 Inf Div (17)
        - 3: 1-2-3 Don Ost Inf Bn (557)
        - 4: 1-2-3 Kuban Ost Inf Bn (558)
        - 5: He.111
    - id: e427
      kind: exchange
      on: eatg
      out:
        - 1: 3 Pz Div (3 Mtrd Inf Rgt)
      in:
        - 2: 3 Pz Div (3 PG Rgt)
      readings: [55]
    - id: e428
      kind: remove
      on: eatg
      items:
        - 1: 11 Pz Div (I/15 Pz Bn)
        - 2: 3-3-5 Lt Pz Bn (700 zbV)
        - 3: Ju.88
        - 4: He.177
        - 5: Bf.109g
        - 6: It SM.81
        - 7: It MC.202
        - 8-11: 4x Ju.52
    - id: e429
      kind: arrive
      on: cb
      items:
        - 1: Hs.129
        - 2: Slovak Bf.109f (reduced)
    - id: e430
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Cossack Ost Inf Bn (123)
    - id: e431
      kind: remove
      on: cb
      items:
        - 1: Slovak Bf.109e (reduced)
    - id: e432
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-2: 2x Bf.109g
    - id: e433
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: He.111

  5:
    - id: e434
      kind: remove
      on: gbii
      items:
        - 1: Ju-88
    - id: e435
      kind: arrive
      on: eatg
      items:
        - 1: 20-3-3 Inf Div (333)
        - 2: 5-3-6 AG Bn (905)
        - 3: 6-4-3 Inf KG (Steinbr)
        - 4-5: 1-1-3 Russian Ost Bn (555, 556)
    - id: e436
      kind: remove
      on: eatg
      items:
        - 1: 60 Mtr Div (160 Pz Bn)
    - id: e437
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 1-3-6 Fr Pz Co (445)

  8:
    - id: e438
      kind: convert
      on: eatg
      items:
        - 1: 22 Pz Div (all living parts)
    - id: e439
      kind: arrive
      on: eatg
      items:
        - 1: SS-TK Pz Div (Thule Mtrd Inf Rgt)
        - 2: SS-AH Pz Div (Tiger Co)
    - id: e440
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 52 Corps HQ

  12:
    - id: e441
      kind: arrive
      on: eatg
      items:
        - 1: Raus Corps HQ
        - 2: 5-4-6 PG Bn (Brgsthr)

  15:
    - id: e442
      kind: arrive
      on: eatg
      items:
        - 1: GD Mtr Div (2 Pz Bn)
        - 2-10: SS-TK Pz Div (3 Aufk Bn, 1-TK, 2-TK Pz Bn, TK AG Bn, 1 PG Rgt, 3 Mtrd Inf Rgt, TK PJ Bn, TK Arty Rgt, Organic Truck)
    - id: e443
      kind: remove
      on: eatg
      items:
        - 1: 27 Pz Div (127 Pz Bn)
    - id: e444
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Turk Ost Bn (785)

  19:
    - id: e445
      kind: arrive
      on: eatg
      items:
        - 1: SS-TK Pz Div (Tiger Co)
    - id: e446
      kind: exchange
      on: eatg
      in:
        - 1: GD Mtr Div (26-4-3 Arty Rgt)
      out:
        - 2: GD Mtr Div (20-4-3 Arty Rgt)
      readings: [56]

  22:
    - id: e447
      kind: arrive
      on: eatg
      items:
        - 1: 8-3-2 Rum Inf Div (Asov)

  26:
    - id: e448
      kind: arrive
      on: gbii
      items:
        - 1: Ju-88
    - id: e449
      kind: arrive
      on: eatg
      items:
        - 1: 17-3-3 Inf Div (39)
        - 2: 20-3-3 Inf Div (332)
        - 3: (7)-4-3 Flak Bn (289)
