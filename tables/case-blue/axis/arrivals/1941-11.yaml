# Axis order of arrival, November 1941. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1941-11'

days:
  1:
    - id: e25
      kind: remove
      on: gbii
      items:
        - 1: SS-R Mtr Div (11 SS Inf Rgt)
        - 2: 1 Cav Div (all)
      readings: [67]
    - id: e26
      kind: arrive
      on: gbii
      ask: { kind: optional, rule: GBII 2.5h, endedBy: e151 }
      items:
        - 1: (10)-5-0 Sec KG (Scherer)
    - id: e27
      kind: arrive
      on: eatg
      items:
        - 1: It SM.81
    - id: e28
      kind: remove
      on: eatg
      items:
        - 1: 6-3-3 Rum Mtn Inf Bde (2)
        - 2: Ju.88
        - 3: Hun CR.42
    - id: e29
      kind: arrive
      on: cb
      items:
        - 1: 12-2-2 Rum Inf Div (18 Rum)
    - id: e30
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 2-3-4 Cossack Bn (Dubrovski)
    - id: e31
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: He.111
        - 2-3: 2x Bf.109e
    - id: e32
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Bf.109f

  5:
    - id: e33
      kind: remove
      on: gbii
      items:
        - 1: 7-5-7 Flammpanzer Bn (101)
    - id: e34
      kind: arrive
      on: eatg
      items:
        - 1: 6 Rum Corps HQ
        - 2: 12-2-2 Rum Inf Div (2 Rum)
        - 3: 1-2-4 Rum Cav Bn (56)
        - 4: 20-2-2 Rum Arty Grp
    - id: e35
      kind: remove
      on: eatg
      items:
        - 1: 6-4-3 Hun Mtrd Inf Bde (1)
        - 2: 6-3-3 Hun Mtrd Inf Bde (2)
        - 3: 2-4-6 Hun Arm Car Bn (1)

  8: []

  12:
    - id: e36
      kind: arrive
      on: cb
      items:
        - 1: 42 Corps HQ
    - id: e37
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 5-5-8 AG Bn (197)

  15:
    - id: e38
      kind: remove
      on: gbii
      items:
        - 1: 7-5-7 Flammpanzer Bn (100)
    - id: e39
      kind: remove
      on: eatg
      items:
        - 1: He.111

  19:
    - id: e40
      kind: arrive
      on: [eatg, cb]
      items:
        - 1: 3-5-3 LW Abn Inf Bn (IV-Sturm)
        - 2: 9-5-3 LW FJ Rgt (2 FJ)

  22:
    - id: e41
      kind: arrive
      on: gbii
      items:
        - 1: 1-3-3 Ost Bn (601)
    - id: e42
      kind: remove
      on: eatg
      items:
        - 1: He.111

  26:
    - id: e43
      kind: arrive
      on: gbii
      items:
        - 1-2: 1-3-3 Ost Bn (602, 604)
    - id: e44
      kind: remove
      on: gbii
      items:
        - 1-2: 20-4-3 Inf Div (5, 8)

  29:
    - id: e45
      kind: arrive
      on: gbii
      items:
        - 1: 1-3-3 Ost Bn (605)
    - id: e46
      kind: remove
      on: gbii
      items:
        - 1: Bf.109f
      warnings:
        - { code: shortfall, counters: 1, reading: 79 }
