# Axis order of arrival, December 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-12'

days:
  1:
    - id: e363
      kind: arrive
      on: gbii
      items:
        - 1-4: 1-3-3 Ost Bn (615, 616, 617, 619)
    - id: e364
      kind: remove
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (328)
    - id: e365
      kind: arrive
      on: eatg
      items:
        - 1: 2-3-2 Wach Bn (591)
        - 2-4: 3x Ju.88
        - 5: He.177
        - 6: Hun Re.2000
        - 7: 1x Ju.52
    - id: e366
      kind: remove
      on: eatg
      items:
        - 1: Hs.129
    - id: e367
      kind: pool-release
      on: eatg
      items:
        - 1: 1x Ju.52
      readings: [58]
    - id: e368
      kind: exchange
      on: cb
      in:
        - 1: 5-3-4 Kalmuck Cav Rgt (Dr. Droll)
      out:
        - 2: 2-3-4 Kalmuck Cav Bn (66)
      readings: [56]
    - id: e369
      kind: remove
      on: cb
      items:
        - 1: He.111
    - id: e370
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-2: 2x Ju.52
      warnings:
        - { code: shortfall, counters: 1-2, reading: 79 }

  5:
    - id: e371
      kind: pool-release
      on: gbii
      items:
        - 1-9: 8 Pz Div (I/10, III/10 Pz Bn, 8, 28 Inf Rgt, 59 Aufk Bn, 8 Krad Bn, 43 PJ Bn, 8 Arty Rgt, Organic Truck)
      alreadyRemoved: 5
      readings: [58]
    - id: e372
      kind: pool-add
      on: eatg
      items:
        - 1: 2-3-3 SS Cav KG (Fegelein)
    - id: e373
      kind: transfer
      from: gbii
      to: eatg
      fromPool: release-first
      items:
        - 1-2: 12-2-2 LW Div (7 Fld, 8 Fld)
      readings: [58]

  8:
    - id: e374
      kind: arrive
      on: gbii
      items:
        - 1-5: 20 Mtr Div (76, 90 Mtrd Inf Rgt, 30 Krad MC Bn, 20 Arty Rgt, Organic Truck)
    - id: e375
      kind: arrive
      on: eatg
      items:
        - 1: 5-5-8 AG Bn (228)
    - id: e376
      kind: pool-add
      on: cb
      items:
        - 1: 16-4-3 Inf Div (153 Trng)
    - id: e377
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-4: 27 Pz Div (127 Pz Bn, 140 Mtrd Inf Rgt, 127 PJ Bn, 127 Arty Rgt)

  12:
    - id: e378
      kind: arrive
      on: eatg
      place: { at: [hq], of: Axis, inSupply: true }
      items:
        - 1: 20-4-3 Ost Inf Div (v.Stumpfld)
    - id: e379
      kind: arrive
      on: eatg
      place: { at: [hq], of: Italian, inSupply: true }
      items:
        - 1: 2-4-8 AG Co (393)
        - 2: 4-5-4 Mtrd Inf Bn (393 Sturm)
    - id: e380
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-7: 17 Pz Div (II/39 Pz Bn, 40 Mtrd Inf Rgt, 63 Mtrd Inf Rgt, 17 Krd MC Bn, 27 PJ Bn, 27 Arty Rgt, Organic Truck)
        - 8: 20-4-3 Inf Div (387)
        - 9: 20-4-3 Inf Div (385)
        - 10: 5-4-8 AG Bn (209)
        - 11: (1)-2-5 RR Bn (2)

  15:
    - id: e381
      kind: remove
      on: gbii
      items:
        - 1-2: 1-5-3 Commando Co (9-800 zbV, 10-800 zbV)
        - 3: 1x He.111
        - 4-5: 2x Ju.88
    - id: e382
      kind: arrive
      on: eatg
      items:
        - 1: 7-4-3 SS Mtrd Inf Bde (Schulte)
    - id: e383
      kind: arrive
      on: eatg
      place: { at: [hq], of: Italian, inSupply: true }
      items:
        - 1: 2-4-8 PJ Bn (654)
    - id: e384
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 5-5-8 AG Bn (203)

  19:
    - id: e385
      kind: arrive
      on: eatg
      items:
        - 1: 3-5-3 LW Abn Inf Bn (100 zbV)
        - 2: 17-2-3 Inf Div (304)
        - 3: 17-3-3 Inf Div (306)
        - 4: 5-5-3 Mtn Inf KG (Krysg)
        - 5: 4-5-4 Mtrd Inf KG (I-Pohlmn)
        - 6: 3-5-6 Pz KG (II-Pohlmn)
    - id: e386
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 20-4-3 Inf Div (111, less one step)
        - 2: 6-2-2 Sec Div (454)
        - 3: Ju.88
      readings: [84]

  22:
    - id: e387
      kind: arrive
      on: gbii
      items:
        - 1: 26-2-2 Arty Grp
      ifDead: 1
    - id: e388
      kind: arrive
      on: eatg
      items:
        - 1: 1-3-3 SS Pol Bn (I/15 SS)
        - 2: 5-4-8 Pz Bn (138)
        - 3: 5-5-8 AG Bn (232)
        - 4: 2-5-8 AG Co (901 Lehr)
        - 5: 8-5-6 PG Rgt (901 Lehr)
    - id: e389
      kind: pool-release
      on: cb
      items:
        - 1: 12-3-2 LW Div (5 Fld)

  26:
    - id: e390
      kind: arrive
      on: eatg
      items:
        - 1-7: 7 Pz Div (I/25 Pz Bn, II/25 Pz Bn, 6 PG Rgt, 7 Mtrd Inf Rgt, 7 Krd MC Bn, 78 Arty Rgt, Organic Truck)
    - id: e391
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-7: 19 Pz Div (I/27 Pz Bn, 73, 74 Mtrd Inf Rgt, 19 Krd MC Bn, 19 PJ Bn, 19 Arty Rgt, Organic Truck)

  29:
    - id: e392
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-8: SS-W Mtrd Inf Div (5 SS Pz Bn, Germ, Nordld, Westld Mtrd Inf Rgt, 5 SS PJ Bn, 5 SS Pz Recon Bn, 5 SS Arty Rgt, Organic Truck)
