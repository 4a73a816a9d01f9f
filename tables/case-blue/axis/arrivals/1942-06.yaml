# Axis order of arrival, June 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-06'

days:
  1:
    - id: e182
      kind: arrive
      on: gbii
      items:
        - 1-8: GD Mtr Div (Rec Aufk Bn, 1 Pz Bn, AG Bn, Füs, Gren Inf Rgt, PJ Bn, 20-4-3 Arty Rgt, Organic Truck)
        - 9: 4 Pz Div (49 PJ Bn)
        - 10-17: 24 Pz Div (I/24 Pz Bn, II/24 Pz Bn, III/24 Pz Bn, 26 PG Rgt, 21 Mtrd Inf Rgt, 4 Krd MC Bn, 89 Arty Rgt, Organic Truck)
        - 18: 6-3-2 Sec Div (201)
        - 19-20: 20-4-3 Inf Div (385 less one step, 387)
      readings: [84]
    - id: e183
      kind: exchange
      on: gbii
      out:
        - 1: 11 Pz Div (110 Mtrd Inf Rgt)
      in:
        - 2: 11 Pz Div (110 PG Rgt)
      readings: [55]
    - id: e184
      kind: remove
      on: gbii
      items:
        - 1: 5-5-3 LW Sec Bde (Schlemm)
        - 2: 7 Pz Div (all)
      readings: [67]
    - id: e185
      kind: arrive
      on: eatg
      items:
        - 1: LAH Pz Bde (PJ Bn)
        - 2: Rychla Slovak Mtr Inf Div (12 Lt Pz Bn)
        - 3-4: 20-4-3 Inf Div (336, 389)
        - 5: 20-3-3 Inf Div (376)
        - 6-7: (1)-2-5 RR Bn (I/2, II/2)
        - 8: 1-2-2 Sec Bn (416)
        - 9-11: 30-2-3 Werfer Rgt (2, 3, 70)
        - 12: (1)-1-5 Slovak RR Bn (12)
        - 13-19: D'Aosta It Cav Div (47 Brs MC Bn, 67 Brs Lt Arm Bn, 13 AG Bn, 90 Mortar Bn, 3 Brs Mtrd Inf Rgt, 6 Brs Mtrd Inf Rgt, 120 Arty Rgt)
        - 20: 6-4-4 It Cav Bde (Barbo)
        - 21: 12-2-2 Rum Inf Div (19 Rum)
        - 22: Ju.87d
        - 23: Ju.88
        - 24: Bf.109f
        - 25: Bf.110
        - 26: Slovak B.534 (reduced)
        - 27: He.111zbV w/Glider
    - id: e186
      kind: remove
      on: eatg
      items:
        - 1: 8-2-3 Werfer Bn (4)
        - 2: Ju.87R
    - id: e187
      kind: exchange
      on: eatg
      out:
        - 1: 16 Pz Div (64 Mtrd Inf Rgt)
      in:
        - 2: 16 Pz Div (64 PG Rgt)
      readings: [55]
    - id: e188
      kind: arrive
      on: cb
      items:
        - 1: Ju.88
    - id: e189
      kind: remove
      on: any
      needs: [eatg, cb]
      items:
        - 1: 3-5-3 LW Abn Inf Bn (IV-Sturm)
        - 2: 9-5-3 LW FJ Rgt (2 FJ)
    - id: e190
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 30-2-3 Werfer Rgt (54)
    - id: e191
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 5 Corps HQ
        - 2-6: 29 Mtr Div (15 Mtrd Inf Rgt, 71 Mtrd Inf Rgt, 29 Krd MC Bn, 29 Arty Rgt, Organic Truck)
        - 7-10: 4x Truck Points
    - id: e192
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Bf.109e

  5:
    - id: e193
      kind: arrive
      on: gbii
      items:
        - 1-2: 2x Ju-88
    - id: e194
      kind: pool-add
      on: gbii
      items:
        - 1: 18 Mtr Inf Div (18 PJ Bn)
      warnings:
        - { code: no-set-printed, reading: 51 }
    - id: e195
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 30-2-3 Werfer Rgt (Lehr)

  8:
    - id: e196
      kind: remove
      on: gbii
      items:
        - 1: 4-1-2 Hun Sec Div (102 Hun)
    - id: e197
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 57 Pz Corps HQ

  12:
    - id: e198
      kind: arrive
      on: gbii
      items:
        - 1: 6-3-4 Cav Rgt (Mitte)
        - 2: (1)-2-5 RR Bn (2)
    - id: e199
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 24 Pz Corps HQ
        - 2: 13 Corps HQ
        - 3-9: 13 Pz Div (I/4 Pz Bn, 66 PG Rgt, 93 Mtrd Inf Rgt, 13 Krd MC Bn, 13 PJ Bn, 13 Arty Rgt, Organic Truck)
        - 10-12: 30-2-3 Werfer Rgt (2, 51, 52)
        - 13-15: 3x Truck Points
      notIfPartial: 13-15

  15:
    - id: e200
      kind: remove
      on: gbii
      items:
        - 1: 18 Pz Div (I/18 Pz Bn)
        - 2: SS-R Mtr Div (all)
        - 3: 20-4-3 Inf Div (17)
      readings: [67]
    - id: e201
      kind: arrive
      on: eatg
      items:
        - 1-2: 60 Mtr Div (160 Pz Bn, 160 PJ Bn)
        - 3: SS-W Mtr Div (5 SS Pz Bn)

  19:
    - id: e202
      kind: arrive
      on: gbii
      items:
        - 1: 11 Pz Div (III/15 Pz Bn)
        - 2-3: 16 Mtr Div (116 Pz Bn, 228 PJ Bn)
        - 4: 20-4-3 Inf Div (340)
        - 5: (7)-4-6 Flak Bn (602)
    - id: e203
      kind: remove
      on: gbii
      items:
        - 1: 1 Pz Div (I/1 Pz Bn)
        - 2: 4 Pz Div (I/35 Pz Bn)
        - 3-4: 17 Pz Div (I/39, III/39 Pz Bn)
        - 5-6: 19 Pz Div (II/27, III/27 Pz Bn)
        - 7-8: 20 Pz Div (II/21, III/21 Pz Bn)
    - id: e204
      kind: arrive
      on: eatg
      items:
        - 1-2: 29 Mtr Div (129 Pz Bn, 29 PJ Bn)

  22:
    - id: e205
      kind: arrive
      on: gbii
      items:
        - 1: 11 Pz Div (Lehr MC Bn)
        - 2-7: 1 Hun Pz Div (1 Pz Recon Bn, I/30, II/30 Pz Bn, 1 Mtrd Inf Rgt, 2 PJ Bn, 1 Arty Rgt)
    - id: e206
      kind: arrive
      on: eatg
      items:
        - 1: Ju.87D

  26:
    - id: e207
      kind: arrive
      on: gbii
      items:
        - 1: 7-2-2 Hun Inf Div (19 Hun)

  29:
    - id: e208
      kind: arrive
      on: gbii
      items:
        - 1-7: 3 Mtr Div (103 Pz Bn, 8 Mtrd Inf Rgt, 29 Mtrd Inf Rgt, 53 Krd MC Bn, 3 PJ Bn, 3 Arty Rgt, Organic Truck)
    - id: e209
      kind: arrive
      on: eatg
      items:
        - 1: 20-2-3 Inf Div (370)
        - 2: 17-3-3 Inf Div (323)
