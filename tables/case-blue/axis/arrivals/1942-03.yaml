# Axis order of arrival, March 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-03'

days:
  1:
    - id: e103
      kind: arrive
      on: gbii
      items:
        - 1-4: 4x Pax Repl
    - id: e104
      kind: remove
      on: eatg
      items:
        - 1-2: (7)-4-3 Flak Bn (277, 278)
        - 3: It MC.200
    - id: e105
      kind: arrive
      on: cb
      items:
        - 1: Ju.88
        - 2: Bf.109f
    - id: e106
      kind: pool-add
      on: cb
      items:
        - 1: Dora RR Gun Bn
      warnings:
        - { code: no-set-printed, reading: 51 }

  5:
    - id: e107
      kind: arrive
      on: gbii
      items:
        - 1-5: 5x Pax Repl
        - 6: Eq Repl
    - id: e108
      kind: remove
      on: gbii
      items:
        - 1: 5-5-8 AG Bn (192)
    - id: e109
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-9: 3 Pz Div (I/6 Pz Bn, II/6 Pz Bn, III/6 Pz Bn, 394 Mtrd Inf Rgt, 3 Mtrd Inf Rgt, 1 Pz Recon Bn, 3 Krd MC Bn, 75 Arty Rgt, Organic Truck)
        - 10: 5-5-8 AG Bn (177)

  8:
    - id: e110
      kind: arrive
      on: gbii
      items:
        - 1-6: 6x Pax Repl
    - id: e111
      kind: pool-release
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (122)
      readings: [58]
    - id: e112
      kind: arrive
      on: cb
      items:
        - 1-9: 22 Pz Div (I/204, II/204, III/204 Pz Bn, 129 PG Rgt, 140 Mtrd Inf Rgt, 24 MC Bn, 140 PJ Bn, 140 Arty Rgt, Organic Truck)

  12:
    - id: e113
      kind: arrive
      on: gbii
      items:
        - 1-7: 7x Pax Repl
    - id: e114
      kind: arrive
      on: eatg
      items:
        - 1: 8 Corps HQ
    - id: e115
      kind: arrive
      on: cb
      items:
        - 1: 5-5-8 AG Bn (249)
    - id: e116
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 4-1-2 Hun Sec Div (102)

  15:
    - id: e117
      kind: arrive
      on: gbii
      items:
        - 1-6: 6x Pax Repl
    - id: e118
      kind: remove
      on: gbii
      items:
        - 1: 9-5-3 LW Mtrd Sec KG (Meindl)

  19:
    - id: e119
      kind: arrive
      on: gbii
      items:
        - 1-5: 5x Pax Repl

  22:
    - id: e120
      kind: arrive
      on: gbii
      items:
        - 1-4: 4x Pax Repl

  26:
    - id: e121
      kind: arrive
      on: gbii
      items:
        - 1-3: 3x Pax Repl
    - id: e122
      kind: arrive
      on: eatg
      items:
        - 1: 6-4-3 Inf KG (Friedrich)

  29:
    - id: e123
      kind: arrive
      on: gbii
      items:
        - 1-2: 2x Pax Repl
    - id: e124
      kind: reorganise
      among: German panzer and motorised division
      on: any
      items:
        - 1: Aufk Bn (all)
      spares: [SS, GD]
      returns: MC Bn
      includes:
        - 3 Pz Div (1 Pz Recon Bn)
        - 8 Pz Div (59 Aufk Bn)
        - 9 Pz Div (9 Aufk Bn)
        - 16 Mtr Div (341 Aufk Bn)
        - 25 Mtr Div (25 Aufk Bn)
