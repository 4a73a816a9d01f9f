# Axis order of arrival, September 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-09'

days:
  1:
    - id: e281
      kind: remove
      on: gbii
      items:
        - 1: Bf.110
    - id: e282
      kind: arrive
      on: eatg
      items:
        - 1: 1-2-2 Sec Bn (380)
        - 2: Ju.87d
        - 3: Croat Bf.109g (reduced)
        - 4: Rum IAR.81 (reduced)
        - 5: Rum JIS.79 (reduced)
        - 6: Rum Bf.109e
        - 7-8: 2x Truck Points
    - id: e283
      kind: remove
      on: eatg
      items:
        - 1-2: 2x Ju.87b
    - id: e284
      kind: arrive
      on: cb
      items:
        - 1-2: 2x Truck Points
        - 3: Rum IAR.80
    - id: e285
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 20-4-3 Inf Div (298)
        - 2: 30-2-3 Wefer Rgt (Lehr)
    - id: e286
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 20-3-3 Inf Div (75)

  5:
    - id: e287
      kind: arrive
      on: gbii
      items:
        - 1: Fw.190a
    - id: e288
      kind: remove
      on: gbii
      items:
        - 1: Bf-109f
      warnings:
        - { code: shortfall, counters: 1, reading: 79 }
    - id: e289
      kind: arrive
      on: eatg
      items:
        - 1: 2-5-4 LW FJ MG Co (4/VII)
    - id: e290
      kind: remove
      on: cb
      items:
        - 1: (7)-4-6 Flak Bn (616)
        - 2: 4-4-4 Rum Ski Bn (Rotta)

  8:
    - id: e291
      kind: pool-add
      on: cb
      items:
        - 1: 16-3-3 Inf Div (381 Trng)

  12:
    - id: e292
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (72)

  15:
    - id: e293
      kind: arrive
      on: gbii
      items:
        - 1: SS Cav Div (3 SS Cav Rgt)
        - 2-3: 3-5-3 Jg Bn (2, 4)
    - id: e294
      kind: arrive
      on: cb
      items:
        - 1: 1-3-3 LW Ost Bn (1 Cauc)
        - 2: Rychla Slovak Mtr Inf Div (31 Arty Rgt)

  19:
    - id: e295
      kind: arrive
      on: gbii
      items:
        - 1: 3-5-3 Jg Bn (9)
    - id: e296
      kind: remove
      on: gbii
      items:
        - 1-2: 2-2-2 LW Sec Bn (I/Mos, II/Mos)
    - id: e297
      kind: pool-release
      on: gbii
      items:
        - 1-3: 7 LW Flg Div (1, 3, 4 Para Inf Rgt)
      readings: [58]
    - id: e298
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Ju.88

  22:
    - id: e299
      kind: arrive
      on: gbii
      items:
        - 1: Truck Point
    - id: e300
      kind: arrive
      on: eatg
      items:
        - 1-2: 12-2-2 Rum Inf Div (11 Rum, 14 Rum)

  26:
    - id: e301
      kind: arrive
      on: gbii
      items:
        - 1: 3-5-3 Jg Bn (5)
    - id: e302
      kind: arrive
      on: eatg
      place: { at: [hq], of: Italian }
      items:
        - 1: 2-4-4 It Cossack Cav Bn (Savoia)

  29:
    - id: e303
      kind: remove
      on: gbii
      items:
        - 1-7: Meindl LW Div (1, 2, 3, 4, 5, 14, 21 LW Rgts)
    - id: e304
      kind: arrive
      on: eatg
      items:
        - 1: 8-3-3 It CCNN Inf Bde (3 Gen)
    - id: e305
      kind: remove
      on: eatg
      items:
        - 1: 3-3-3 It CCNN Assault Bn (Tagliamento)
      warnings:
        - { code: from-set-up, counters: 1, reading: 78 }
