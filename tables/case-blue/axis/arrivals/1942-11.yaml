# Axis order of arrival, November 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-11'

days:
  1:
    - id: e331
      kind: arrive
      on: gbii
      items:
        - 1: 17 Pz Div (27 PJ Bn)
        - 2: 9 Pz Div (50 PJ Bn)
        - 3-4: 1-3-3 Ost Bn (618, 620)
        - 5: 5-1-2 Ost Arty Bn (621)
    - id: e332
      kind: arrive
      on: eatg
      items:
        - 1: 12-2-2 Rum Inf Div (9 Rum)
        - 2: 7-4-4 Rum Cav Bde (1)
        - 3-6: 7 Rum Cav Div (5 Ros, 11 Cal, 11 Ros Mtrd Cav Rgt, 5 Arty Rgt)
        - 7: 2-4-3 Estonian Pol Bn (36)
    - id: e333
      kind: arrive
      on: eatg
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Russian Ost Bn (448)
    - id: e334
      kind: remove
      on: eatg
      items:
        - 1: Bf.109f
        - 2: He.111zbV w/Glider
    - id: e335
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Armen Ost Bn (808)
    - id: e336
      kind: arrive
      on: cb
      items:
        - 1: Slovak Bf.109e (reduced)
    - id: e337
      kind: remove
      on: cb
      items:
        - 1: Ju.88

  5:
    - id: e338
      kind: arrive
      on: eatg
      items:
        - 1: 14-3-3 Rum Inf Div (6 Rum)
        - 2: 12-2-2 Rum Inf Div (15 Rum)
    - id: e339
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-3: 1-2-3 Turk Ost Bn (781, 782, 783)
        - 4: 1-2-3 Georg Ost Bn (796)
        - 5: 1-2-3 N. Cauc Ost Bn (800)
    - id: e340
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Ju.88

  8:
    - id: e341
      kind: arrive
      on: eatg
      items:
        - 1: 1-2-3 Ukrainian Ost Bn (551)
    - id: e342
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Turk Ost Bn (784)
        - 2: 1-2-3 N.Cauc Ost Bn (802)
        - 3-4: 1-2-3 Azerb Ost Bn (804, 806)
        - 5: 1-2-3 Armen Ost Bn (809)

  12:
    - id: e343
      kind: arrive
      on: gbii
      items:
        - 1: Fw.190a
    - id: e344
      kind: remove
      on: gbii
      items:
        - 1: Bf-109f
      warnings:
        - { code: shortfall, counters: 1, reading: 79 }
    - id: e345
      kind: arrive
      on: eatg
      place: { at: [airbase], of: German, inSupply: true }
      items:
        - 1: 7-5-3 Mtrd Pio KG (Linden)
    - id: e346
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-3-4 Cossack Cav Bn (299)
        - 2: 1-2-3 Cossack Inf Bn (581)
        - 3: 1-2-3 Turk Ost Bn (811)
    - id: e347
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 2-4-6 PJ Bn (559)

  15:
    - id: e348
      kind: arrive
      on: gbii
      items:
        - 1: 11 Pz Div (231 PJ Bn)
    - id: e349
      kind: remove
      on: cb
      items:
        - 1-3: 3x Ju.88

  19:
    - id: e350
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (337)
    - id: e351
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Bf.109f

  22:
    - id: e352
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (291)
    - id: e353
      kind: arrive
      on: eatg
      items:
        - 1: 2-5-8 AG Co (17 Lehr)
        - 2: Bf.109f
    - id: e354
      kind: arrive
      on: eatg
      place: { at: [airbase, hq], of: Axis, inSupply: true }
      items:
        - 1: Mieth Corps HQ
        - 2: 6-5-3 LWKG (Stahel)
        - 3-6: (4)-4-4 Mtrd Inf KG (Adam, Heilman, Huffman, Spang)
        - 7: (4)-4-3 LW KG (Heinemann)
    - id: e355
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 6-5-5 Cossack Cav KG (v.Pannwitz)
    - id: e356
      kind: pool-add
      on: cb
      items:
        - 1: 12-3-2 LW Div (5 Fld)
      readings: [59]

  26:
    - id: e357
      kind: arrive
      on: eatg
      items:
        - 1-7: 6 Pz Div (I/11 Pz Bn, II/11 Pz Bn, 6 Krad MC Bn, 4 Mtr Inf Rgt, 114 PG Rgt, 76 Arty Rgt, Organic Truck)
        - 8: 3-3-5 Lt Pz Bn (700 zbV)
        - 9: 1-5-2 Fkl Pz Co (Abndrth)
    - id: e358
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: He.111
    - id: e359
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 5-5-8 AG Bn (190)
        - 2: Ju.52
      warnings:
        - { code: other-values, counters: 1, detail: 5-4-8, reading: 76 }
        - { code: shortfall, counters: 2, reading: 79 }

  29:
    - id: e360
      kind: arrive
      on: eatg
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 12-2-2 LW Div (15 Fld)
    - id: e361
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-10: 11 Pz Div (I/15 Pz Bn, II/15 Pz Bn, III/15 Pz Bn, 111 Mtrd Inf Rgt, 110 PG Rgt, 61 Krd MC Bn, Lehr MC Bn, 231 PJ Bn, 119 Arty Rgt, Organic Truck)
        - 11: 20-4-3 Inf Div (26)
    - id: e362
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 57 Pz Corps HQ
        - 2-10: 23 Pz Div (I/201, II/201, III/201 Pz Bn, 126 PG Rgt, 128 Mtrd Inf Rgt, 128 PJ Bn, 23 Krd MC Bn, 128 Arty Rgt, Organic Truck)
        - 11: Ju.88
        - 12: Bf.109f
      deadPile: 2-4
