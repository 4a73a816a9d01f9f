# Axis order of arrival, February 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-02'

days:
  1:
    - id: e90
      kind: remove
      on: any
      items:
        - 1: Captured Russian Trains (all)
    - id: e91
      kind: arrive
      on: gbii
      items:
        - 1: 3-3-2 LW Rgt (5/Meindl)
    - id: e92
      kind: arrive
      on: eatg
      items:
        - 1: 4-5-4 It Ski Bn (M.Cerv)
        - 2: Ju.87R

  5:
    - id: e93
      kind: arrive
      on: gbii
      items:
        - 1-2: 20-4-3 Inf Div (218, 342)
        - 3-4: 3-2-2 LW Rgt (14/Meindl, 21/Meindl)
    - id: e94
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 6-2-2 Sec Div (454)

  8:
    - id: e95
      kind: arrive
      on: gbii
      items:
        - 1-5: 5x Ju-87d
        - 6: Eq Repl
    - id: e96
      kind: remove
      on: gbii
      items:
        - 1-3: 3x Ju-87b
      warnings:
        - { code: shortfall, counters: 1-3, reading: 79 }

  12:
    - id: e97
      kind: arrive
      on: gbii
      items:
        - 1: 2-2-2 Sec Rgt (122)
        - 2: 4-0-2 Hun Sec Div (105)
      warnings:
        - { code: may-be-elsewhere, counters: 2, detail: EatG, reading: 68 }

  15:
    - id: e98
      kind: arrive
      on: gbii
      items:
        - 1: 59 Corps HQ
        - 2: Eq Repl

  19:
    - id: e99
      kind: arrive
      on: gbii
      items:
        - 1: 2-2-2 Sec Rgt (61)

  22:
    - id: e100
      kind: arrive
      on: gbii
      items:
        - 1-2: 15-5-3 Jg Div (5, 8)
        - 3: 1-3-2 Pol Bn (III/8)
        - 4-5: 2x Pax Repl
    - id: e101
      kind: exchange
      on: eatg
      in:
        - 1: LAH Pz Bde (LAH AG Bn)
      out:
        - 2: LAH Pz Bde (Schbrg PJ Bn)
      readings: [56]

  26:
    - id: e102
      kind: arrive
      on: gbii
      items:
        - 1-3: 3x Pax Repl
        - 4-5: 2x Eq Repl
