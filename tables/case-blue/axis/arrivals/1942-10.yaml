# Axis order of arrival, October 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-10'

days:
  1:
    - id: e306
      kind: arrive
      on: gbii
      place: { at: [hq], of: German, inSupply: true, orAdjacent: true }
      items:
        - 1-4: 27 Pz Div (127 Pz Bn, 140 Mtrd Inf Rgt, 127 PJ Bn, 127 Arty Rgt)
      warnings:
        - { code: second-counter, counters: 2, reading: 75 }
    - id: e307
      kind: arrive
      on: eatg
      items:
        - 1: 3-4-3 Mtrd LW Bn (1 zbV)
        - 2: 1-2-2 Sec Bn (798)
        - 3: 5 Rum Corps HQ
        - 4: 12-2-2 Rum Inf Div (7 Rum)
        - 5: 2-3-4 Rum Cav Bn (55)
        - 6: Ju.88
        - 7: Bf.109g
        - 8: Hun Bf.109f
    - id: e308
      kind: remove
      on: eatg
      items:
        - 1: He.111
        - 2-4: 3x Bf.109f
        - 5: Hun Re.2000
        - 6: Go.244b
    - id: e309
      kind: arrive
      on: cb
      items:
        - 1: 6-5-3 Mtrd Commando Rgt (287.Snd)
        - 2: 5-4-3 Turk Inf Rgt (Bergmn)
    - id: e310
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 5-3-4 Cossack Cav Rgt (Lehman)
    - id: e311
      kind: remove
      on: cb
      items:
        - 1: 3-5-4 Turk FJ Bn (Bergmn)
    - id: e312
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-6: 1 Hun Pz Div (1 Pz Recon Bn, I/30, II/30 Pz Bn, 1 Mtrd Inf Rgt, 2 PJ Bn, 1 Arty Rgt)
        - 7: Bf.110
    - id: e313
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Ju.88
        - 2: Croat Bf.109g (reduced)

  5:
    - id: e314
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Ju.88

  8:
    - id: e315
      kind: remove
      on: gbii
      items:
        - 1: SS-T Mtr Div (all)
      readings: [67]
    - id: e316
      kind: pool-add
      on: eatg
      items:
        - 1: 16-3-3 Inf Div (382 Trng)
    - id: e317
      kind: arrive
      on: cb
      items:
        - 1: 2-4-8 AG Co (287)

  12: []

  15:
    - id: e318
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 2-3-4 Kalmuck Cav Bn (66)

  19:
    - id: e319
      kind: arrive
      on: gbii
      items:
        - 1: 2 LW Corps HQ
    - id: e320
      kind: exchange
      on: eatg
      out:
        - 1-2: 1 Rum Pz Div (I/1, II/1 Lt Pz Bn)
      in:
        - 3-4: 1 Rum Pz Div (I/1, II/1 Pz Bn)
      readings: [55]

  22:
    - id: e321
      kind: arrive
      on: gbii
      items:
        - 1-3: 12-2-2 LW Div (2 Fld, 3 Fld, 4 Fld)
    - id: e322
      kind: arrive
      on: cb
      items:
        - 1: 23 Pz Div (128 PJ Bn)
    - id: e323
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-3: 3x Ju.88
        - 4: He.111

  26:
    - id: e324
      kind: arrive
      on: gbii
      items:
        - 1: 17-5-3 Mtn Inf Div (3)
    - id: e325
      kind: remove
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (161)
    - id: e326
      kind: arrive
      on: eatg
      items:
        - 1: 24 Pz Div (40 PJ Bn)
    - id: e327
      kind: arrive
      on: cb
      items:
        - 1-3: 3x Wagon Points
    - id: e328
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 1-2-3 Cossack Inf Bn (580)

  29:
    - id: e329
      kind: remove
      on: gbii
      items:
        - 1: Ju-88
    - id: e330
      kind: arrive
      on: eatg
      items:
        - 1: 4 Rum Corps HQ
        - 2: 1-2-4 Rum Cav Bn (54)
        - 3: 20-2-2 Rum Arty Grp
        - 4-6: 3x Wagon Points
