# Axis order of arrival, July 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-07'

days:
  1:
    - id: e210
      kind: arrive
      on: gbii
      items:
        - 1: 7-3-3 Hun Inf Div (20 Hun)
    - id: e211
      kind: arrive
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (371)
        - 2: 7-2-2 Hun Inf Div (23 Hun)
        - 3: 1-2-2 Lithuanian Pol Bn (4)
        - 4: He.111
        - 5-6: 2x Bf.109g
        - 7: Go.244b
    - id: e212
      kind: remove
      on: eatg
      items:
        - 1: 4-1-2 Hun Sec Div (108 Hun)
        - 2: Bf.109f
    - id: e213
      kind: remove
      on: cb
      items:
        - 1: Bf.109f
    - id: e214
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 1-5-2 Fkl Pz Bn (300)
        - 2: 30-2-3 Werfer Rgt (1)
        - 3-4: 2x Ju.87b
        - 5: Ju.88
        - 6: He.111
    - id: e215
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-9: 13 Pz Div (I/4, II/4, III/4 Pz Bn, 66 PG Rgt, 93 Mtrd Inf Rgt, 13 PJ Bn, 13 Krd MC Bn, 13 Arty Rgt, Organic Truck)
        - 10: 7-2-2 Hun Inf Div (19 Hun)
      warnings:
        - { code: may-be-misplaced, counters: 2-3, reading: 72 }

  5:
    - id: e216
      kind: exchange
      on: gbii
      out:
        - 1: 2 Pz Div (304 Mtrd Inf Rgt)
      in:
        - 2: 2 Pz Div (304 PG Rgt)
      readings: [55]
    - id: e217
      kind: arrive
      on: eatg
      items:
        - 1-2: 2-2-2 Sec Rgt (46, 57)
        - 3: 7 Hun Corps HQ
        - 4: (5)-3-3 Hun Mtrd PJ Bn (101)
        - 5: 1-1-4 Hun Bicycle Bn (7)
        - 6: 2-3-2 Hun Pio Bn (7)
        - 7-8: 2x 18-1-2 Hun Arty Grp
        - 9-14: 6x Truck Points
        - 15-24: 10x Wagon Points
    - id: e218
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 12-2-2 Rum Inf Div (18 Rum)

  8:
    - id: e219
      kind: arrive
      on: gbii
      items:
        - 1-3: 3-3-3 SS Pol Rgt (8 SS, 13 SS, 14 SS)
    - id: e220
      kind: remove
      on: gbii
      items:
        - 1: 5-5-8 AG Bn (226)
    - id: e221
      kind: arrive
      on: eatg
      items:
        - 1: 7-2-2 Hun Inf Div (10 Hun)
    - id: e222
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-8: GD Mtr Div (Rec Aufk Bn, 1 Pz Bn, AG Bn, Füs, Gren Inf Rgt, PJ Bn, 20-4-3 Arty Rgt, Organic Truck)

  12:
    - id: e223
      kind: arrive
      on: eatg
      items:
        - 1: 4 Hun Corps HQ
        - 2: 1-1-4 Hun Bicycle Bn (4)
        - 3: 2-3-2 Hun Pio Bn (4)
        - 4-5: 7-3-3 Hun Inf Div (12 Hun, 13 Hun)
    - id: e224
      kind: remove
      on: eatg
      items:
        - 1: LAH Pz Bde (all)
      readings: [67]

  15:
    - id: e225
      kind: arrive
      on: eatg
      items:
        - 1: 2-3-4 Bicycle Bn (326)
    - id: e226
      kind: arrive
      on: cb
      items:
        - 1: 1-3-6 Fr Pz Co (II/223)
    - id: e227
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 4 Pz Gp Army HQ
        - 2: 24 Pz Corps HQ
        - 3: 48 Pz Corps HQ
        - 4: 13 Corps HQ
        - 5-12: 24 Pz Div (I/24 Pz Bn, II/24 Pz Bn, III/24 Pz Bn, 26 PG Rgt, 21 Mtrd Inf Rgt, 4 Krd MC Bn, 89 Arty Rgt, Organic Truck)
        - 13-19: 3 Mtr Div (103 Pz Bn, 8 Mtrd Inf Rgt, 29 Mtrd Inf Rgt, 53 Krd MC Bn, 3 PJ Bn, 3 Arty Rgt, Organic Truck)
        - 20: 5-5-8 AG Bn (243)
        - 21-22: (7)-4-6 Flak Bn (602, 619)
        - 23: 1-3-2 Pol Bn (521)
        - 24-27: 30-2-3 Werfer Rgt (2, 3, 51, 53)
        - 28-31: 4x 26-2-2 Arty Grp
        - 32-35: 4x Truck Points
      warnings:
        - { code: may-be-misplaced, counters: 22, reading: 71 }
        - { code: may-be-misplaced, counters: 25, reading: 71 }

  19:
    - id: e228
      kind: remove
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (23)
    - id: e229
      kind: transfer
      from: cb
      to: gbii
      items:
        - 1: 5-4-8 AG Bn (190)
      warnings:
        - { code: other-values, counters: 1, detail: 5-5-8, reading: 76 }
    - id: e230
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Ju.88

  22:
    - id: e231
      kind: arrive
      on: eatg
      items:
        - 1: 6-3-3 Rum Mtn Inf Bde (3)
    - id: e232
      kind: arrive
      on: cb
      items:
        - 1: (7)-4-6 Flak Bn (616)
    - id: e233
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 2-3-4 Cossack Cav Bn (403)
    - id: e234
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 1 Pz Gp Army HQ
        - 2: 3 Pz Corps HQ
        - 3: 40 Pz Corps HQ
        - 4-11: 3 Pz Div (I/6 Pz Bn, II/6 Pz Bn, III/6 Pz Bn, 394 Mtrd Inf Rgt, 3 Mtrd Inf Rgt, 3 Krd MC Bn, 75 Arty Rgt, Organic Truck)
        - 12-20: 13 Pz Div (I/4, II/4, III/4 Pz Bn, 66 PG Rgt, 93 Mtrd Inf Rgt, 13 PJ Bn, 13 Krd MC Bn, 13 Arty Rgt, Organic Truck)
        - 21-28: 23 Pz Div (I/201, II/201, III/201 Pz Bn, 126 PG Rgt, 128 Mtrd Inf Rgt, 23 Krd MC Bn, 128 Arty Rgt, Organic Truck)
        - 29-36: SS-W Mtrd Inf Div (5 SS Pz Bn, Germ, Nordld, Westld Mtrd Inf Rgt, 5 SS PJ Bn, 5 SS Pz Recon Bn, 5 SS Arty Rgt, Organic Truck)
        - 37-38: GD Mtr Div (Rec Aufk Bn, Gren Inf Rgt)
        - 39-43: Rychla Slovak Mtr Inf Div (20, 21 Mtr Inf Rgt, 11 Bicycle Bn, 12 Lt Tank Bn, 11 Arty Bn)
        - 44: 5-5-8 AG Bn (203)
        - 45: 17-5-3 Mtn Inf Div (4)
        - 46-49: 20-4-3 Inf Div (73, 125, 198, 298)
        - 50: 2-4-8 PJ Bn (525)
        - 51-52: 1-3-2 Pol Bn (682, 685)
        - 53: (7)-4-3 Flak Bn (275)
        - 54: 3-5-4 Cossack Cav Bn (Aufk)
        - 55: 3-4-3 SS Mtrd Inf Bn (Finn-SS)
        - 56-59: 4x 26-2-2 Arty Grp
        - 60: Slovak B.534
        - 61-65: 5x Wagon Points
        - 66-69: 4x Truck Points
      reduced: 60
      warnings:
        - { code: still-reduced, counters: 60, detail: Allied aircraft never recover, reading: 77 }
        - { code: may-be-misplaced, counters: 54, reading: 70 }
        - { code: left-behind, detail: 3 Pz Div (543 PJ Bn), reading: 73 }

  26:
    - id: e235
      kind: pool-release
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (126)
      readings: [58]
    - id: e236
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-6: GD Mtr Div (1 Pz Bn, AG Bn, Füs Inf Rgt, PJ Bn, 20-4-3 Arty Rgt, Organic Truck)

  29:
    - id: e237
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 44 Corps HQ
        - 2: 57 Pz Corps HQ
        - 3-4: 15-4-3 Jg Div (97, 101)
        - 5: 5-5-8 AG Bn (210)
