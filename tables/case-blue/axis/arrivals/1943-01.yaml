# Axis order of arrival, January 1943. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1943-01'

days:
  1:
    - id: e393
      kind: remove
      on: gbii
      items:
        - 1: 9 Pz Div (III/33 Pz Bn)
    - id: e394
      kind: arrive
      on: eatg
      items:
        - 1: Cramer Corps HQ
        - 2: 5-5-5 Tgr Pz Bn (503)
        - 3: Bf.109g
        - 4-5: 2x He.111zbV
        - 6: Ju.86
        - 7: Fw.200
        - 8: Do.17 w/Glider
        - 9: He.46 w/Glider
        - 10: He.111zbV w/Glider
        - 11: He.111z w/Glider
    - id: e395
      kind: remove
      on: eatg
      items:
        - 1: Bf.109e7
    - id: e396
      kind: arrive
      on: cb
      items:
        - 1: He.111
    - id: e397
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 5-3-4 Cossack Cav Rgt (Kuban)
        - 2: 1-2-3 Armen Ost Bn (810)
    - id: e398
      kind: remove
      on: cb
      items:
        - 1: (7)-4-3 Flak Bn (279)
        - 2: 7-4-4 Rum Cav Bde (8)
        - 3-4: 2x Porter (1000 Turk, 1001 Turk)
        - 5: Terek Camels
    - id: e399
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 5-3-8 AG Bn (202)
    - id: e400
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-7: 16 Mtrd Inf Div (116 Pz Bn, 60, 156 Mtrd Inf Rgt, 165 Krd MC Bn, 228 PJ Bn, 146 Arty Rgt, Organic Truck)
        - 8-10: 1-2-3 Turk Ost Bn (450, 782, 811)

  5:
    - id: e401
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (321)
    - id: e402
      kind: arrive
      on: eatg
      items:
        - 1: 2-5-5 Tgr Pz Co (2-502)
    - id: e403
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Ju.87d
    - id: e404
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 3-4-3 SS Mtrd Inf Bn (Finn-SS)

  8:
    - id: e405
      kind: arrive
      on: gbii
      items:
        - 1-2: 12-2-2 LW Div (6 Fld, 21 Fld)
    - id: e406
      kind: arrive
      on: eatg
      place: { at: [hq], of: Hungarian, inSupply: true }
      items:
        - 1: 4-5-4 Mtrd Inf Bn (395 Sturm)
    - id: e407
      kind: remove
      on: cb
      items:
        - 1: 1-3-6 Fr Pz Co (II/223)
    - id: e408
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 3 Pz Corps HQ

  12:
    - id: e409
      kind: arrive
      on: gbii
      items:
        - 1: 3-5-3 Jg Bn (11)
    - id: e410
      kind: remove
      on: gbii
      items:
        - 1: 5-5-8 AG Bn (197)
    - id: e411
      kind: arrive
      on: eatg
      items:
        - 1: 3-5-8 AG Bn (242)

  15:
    - id: e412
      kind: arrive
      on: eatg
      items:
        - 1: 20-3-3 Inf Div (302)
    - id: e413
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 1 Pz Gp Army HQ
        - 2: 40 Pz Corps HQ
        - 3-11: 3 Pz Div (I/6, II/6, III/6 Pz Bn, 3, 394 Mtrd Inf Rgt, 3 Krd MC Bn, 543 PJ Bn, 75 Arty Rgt, Organic Truck)
        - 12: 5-4-4 Cossack Cav Rgt (v.Jung)
        - 13: 5-3-4 Kalmuck Cav Rgt (Dr. Droll)
        - 14: 5-4-3 Turk Inf Rgt (Bergmn)
        - 15: 1-2-3 N.Cauc Ost Bn (802)
        - 16: 1-2-3 Azerb Ost Bn (805)
        - 17: 30-2-3 Werfer Rgt (1)
      deadPile: 4-5
      warnings:
        - { code: may-be-misplaced, counters: 9, reading: 73 }

  19:
    - id: e414
      kind: arrive
      on: eatg
      items:
        - 1: 2-5-8 Pz Co (Lehr)
        - 2: 17-3-3 Inf Div (320)
        - 3: 20-3-3 Inf Div (335)
    - id: e415
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: GD Mtr Div (Gren Inf Rgt)

  22:
    - id: e416
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-6: GD Mtr Div (1 Pz Bn, AG Bn, Füs Inf Rgt, PJ Bn, 20-4-3 Arty Rgt, Organic Truck)

  26:
    - id: e417
      kind: arrive
      on: gbii
      items:
        - 1: Truck Point
        - 2-3: 2x Fw.190a
    - id: e418
      kind: remove
      on: gbii
      items:
        - 1-4: 4x Bf.109f
      warnings:
        - { code: shortfall, counters: 1-4, reading: 79 }
    - id: e419
      kind: arrive
      on: eatg
      items:
        - 1: 2-4-8 AG Co (395)
    - id: e420
      kind: arrive
      on: eatg
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 3-3-3 Inf Bn (Ftr-Pico)
    - id: e421
      kind: remove
      on: eatg
      items:
        - 1-3: 3x Bf.109f
    - id: e422
      kind: remove
      on: cb
      ask: { kind: unless-in, hex: Oil Field }
      items:
        - 1: 1-1-8 Oil Exploitation Bde (Krasnodar)
    - id: e423
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: GD Mtr Div (Rec Aufk Bn)

  29:
    - id: e424
      kind: arrive
      on: eatg
      items:
        - 1: SS Pz Corps HQ
        - 2-10: SS-AH Pz Div (1-AH, 2-AH Pz Bn, 1 SS Mtrd Inf Rgt, 2 SS PG Rgt, AH AG Bn, AH PJ Bn, AH Pz Recon Bn, AH Arty Rgt, Organic Truck)
        - 11-19: SS-DR Pz Div (R Aufk Bn, 1-DR, 2-DR Pz Bn, DR AG Bn, Führer PG Rgt, Deutld Mtrd Inf Rgt, DR PJ Bn, DR Arty Rgt, Organic Truck)
        - 20: 16-2-8 SS Werfer Bn (SS)
    - id: e425
      kind: remove
      on: eatg
      items:
        - 1: 1-5-2 Fkl Pz Co (Abndrth)
