# Axis order of arrival, January 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-01'

days:
  1:
    - id: e70
      kind: arrive
      on: eatg
      items:
        - 1: 3-4-3 SS Mtrd Inf Bn (Finn-SS)
        - 2: 12-2-2 Rum Inf Div (10 Rum)
        - 3: He.111
    - id: e71
      kind: arrive
      on: cb
      items:
        - 1: Bf.109e
    - id: e72
      kind: remove
      on: cb
      items:
        - 1: 2-5-4 Pio Bn (43)
    - id: e73
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 20-4-3 Inf Div (299)
    - id: e74
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-5: 5x Truck Points

  5:
    - id: e75
      kind: remove
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (239)

  8:
    - id: e76
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (216)
    - id: e77
      kind: remove
      on: gbii
      items:
        - 1: Ju-87b
      warnings:
        - { code: shortfall, counters: 1, reading: 79 }
    - id: e78
      kind: arrive
      on: eatg
      items:
        - 1: 4-0-2 Hun Sec Div (121 Hun)

  12: []

  15:
    - id: e79
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (208)
        - 2: 9-5-3 LW Mtrd Sec KG (Meindl)
    - id: e80
      kind: pool-release
      on: gbii
      items:
        - 1: 5-3-3 SS Mtrd Inf Rgt (4 SS/2 Bde)
    - id: e81
      kind: arrive
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (88)
        - 2: 8-2-3 Werfer Bn (102)

  19:
    - id: e82
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (328)
    - id: e83
      kind: arrive
      on: eatg
      items:
        - 1-2: 2x Truck Points

  22:
    - id: e84
      kind: arrive
      on: gbii
      items:
        - 1-2: 20-4-3 Inf Div (83, 329)
        - 3: 26-2-2 Arty Grp
        - 4: 3-3-2 LW Rgt (1/Meindl)
        - 5: Eq Repl
      ifDead: 3
    - id: e85
      kind: arrive
      on: cb
      items:
        - 1: He.111

  26:
    - id: e86
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (246)
        - 2: 20-4-3 Inf Div (330)
        - 3: 3-3-2 LW Rgt (2/Meindl)
    - id: e87
      kind: arrive
      on: cb
      items:
        - 1: 4-4-4 Rum Ski Bn (Rotta)

  29:
    - id: e88
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (331)
        - 2-3: 3-3-2 LW Rgt (3/Meindl, 4/Meindl)
    - id: e89
      kind: remove
      on: gbii
      items:
        - 1: Bf-109e
