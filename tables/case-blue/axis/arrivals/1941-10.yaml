# Axis order of arrival, October 1941. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1941-10'

days:
  1:
    - id: e1
      kind: arrive
      on: gbii
      items:
        - 1-4: 10 Mtr Div (20, 41 Mtrd Inf Rgt, 10 Arty Rgt, Organic Truck)
      readings: [84]
    - id: e2
      kind: arrive
      on: eatg
      items:
        - 1-2: 4-1-2 Hun Sec Div (102 Hun, 108 Hun)
        - 3-5: 20-4-3 Inf Div (62, 294, 298)
    - id: e3
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 3-5-4 Cossack Cav Bn (Aufk)
    - id: e4
      kind: arrive
      on: cb
      items:
        - 1: Rum Cav Corps HQ
        - 2: 5-4-4 Rum Cav Bde (5)

  5:
    - id: e5
      kind: arrive
      on: gbii
      items:
        - 1-3: 20-4-3 Inf Div (45, 95, 296)
    - id: e6
      kind: arrive
      on: eatg
      items:
        - 1: 51 Corps HQ
        - 2: 4-0-2 Hun Sec Div (105 Hun)
        - 3-4: 20-4-3 Inf Div (44, 79)
    - id: e7
      kind: arrive
      on: cb
      items:
        - 1: 20-4-3 Inf Div (170)
    - id: e8
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1-3: 25 Mtr Div (25 Aufk Bn, 25 Arty Rgt, Organic Truck)
    - id: e9
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 20-4-3 Inf Div (24)
        - 2: 7-4-4 Rum Cav Bde (8)
    - id: e10
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 49 Mtn Corps HQ
        - 2-3: 17-5-3 Mtn Inf Div (1, 4)

  8:
    - id: e11
      kind: arrive
      on: gbii
      items:
        - 1: 9 Pz Div (Organic Truck)
        - 2: 15-4-3 Inf Div (707)
      warnings:
        - { code: second-counter, counters: 1, reading: 69 }
    - id: e12
      kind: arrive
      on: eatg
      items:
        - 1: 5-4-3 Croat Inf Rgt (369)
        - 2: 20-3-3 Inf Div (75)
    - id: e13
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1-7: 9 Pz Div (I/33 Pz Bn, 9 Aufk Bn, 59 Krd MC Bn, 10, 11 Mtrd Inf Rgt, 102 Arty Rgt, Organic Truck)
        - 8-13: 16 Mtr Div (341 Aufk Bn, 165 Krd MC Bn, 60, 156 Mtrd Inf Rgt, 146 Arty Rgt, Organic Truck)
      warnings:
        - { code: second-counter, counters: 7, reading: 69 }
    - id: e14
      kind: transfer
      from: gbii
      to: eatg
      fromPool: direct
      items:
        - 1: 29 Corps HQ
        - 2-3: 20-4-3 Inf Div (168, 299)
      readings: [58]

  12:
    - id: e15
      kind: arrive
      on: gbii
      ask: { kind: optional }
      items:
        - 1: 20-5-4 Spanish Inf Div (250 Sp)
    - id: e16
      kind: remove
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (71)
        - 2: 15-4-3 Jg Div (99)
    - id: e17
      kind: arrive
      on: cb
      items:
        - 1: 20-4-3 Inf Div (132)
        - 2-3: 2x Wagon Points
        - 4-5: 2 SPs
    - id: e18
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: LAH Pz Bde (all)
      readings: [67]

  15:
    - id: e19
      kind: arrive
      on: cb
      place: { at: [hq], of: Rumanian, inSupply: true }
      items:
        - 1: 5-4-4 Rum Mtrd Cav Rgt (Korne)

  19: []

  22: []

  26:
    - id: e20
      kind: arrive
      on: gbii
      items:
        - 1: 4-3-2 French Inf Rgt (LVF)
    - id: e21
      kind: arrive
      on: eatg
      items:
        - 1-2: 20-4-3 Inf Div (111, 113)
    - id: e22
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Bf.109f

  29:
    - id: e23
      kind: remove
      on: gbii
      items:
        - 1: 8 Corps HQ
        - 2: 20-4-3 Inf Div (28)
    - id: e24
      kind: arrive
      on: eatg
      items:
        - 1: 15-4-3 Jg Div (99)
        - 2: 2-3-2 Wach Bn (542)
        - 3-4: 2x Wagon Points
        - 5-6: 2 SPs
