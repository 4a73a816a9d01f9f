# Axis order of arrival, May 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-05'

days:
  1:
    - id: e150
      kind: arrive
      on: gbii
      items:
        - 1: 1 Pz Div (37 PJ Bn)
    - id: e151
      kind: remove
      on: gbii
      items:
        - 1: 40 Pz Corps HQ
        - 2-3: 20-4-3 Inf Div (106, 167)
        - 4: (10)-5-0 Sec KG (Sherer)
      warnings:
        - { code: only-if-taken, counters: 4, reading: 60 }
    - id: e152
      kind: arrive
      on: eatg
      items:
        - 1-8: 23 Pz Div (I/201, II/201, III/201 Pz Bn, 126 PG Rgt, 128 Mtrd Inf Rgt, 23 Krd MC Bn, 128 Arty Rgt, Organic Truck)
        - 9: 20-4-3 Inf Div (384)
        - 10: 1-3-2 Pol Bn (551)
        - 11-14: 9 Flk Div (I/5, I/7, I/9, I/12 Flak Bn)
        - 15: Ju.87D
        - 16: Ju.88
        - 17: Bf.109f
        - 18-20: 3x Bf.109e7
        - 21-23: 3x Bf.110
        - 24: It MC.200
        - 25: It SM.81
    - id: e153
      kind: exchange
      on: eatg
      out:
        - 1: 14 Pz Div (103 Mtrd Inf Rgt)
      in:
        - 2: 14 Pz Div (103 PG Rgt)
      readings: [55]
    - id: e154
      kind: arrive
      on: cb
      items:
        - 1: (1)-2-5 RR Bn (83)
        - 2: 30-2-3 Werfer Rgt (1)
        - 3: He.111
    - id: e155
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Bf.109g

  5:
    - id: e156
      kind: arrive
      on: cb
      items:
        - 1: Ju.88

  8:
    - id: e157
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (93)
    - id: e158
      kind: remove
      on: gbii
      items:
        - 1: 2 Pz Div (I/3 Pz Bn)
        - 2: 20-4-3 Inf Div (15)
    - id: e159
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 2-3-4 Cossack Cav Bn (v.Urach)
      warnings:
        - { code: no-set-printed, reading: 52 }

  12:
    - id: e160
      kind: arrive
      on: gbii
      items:
        - 1: 9 Pz Div (III/33 Pz Bn)
        - 2: 19 Pz Div (19 PJ Bn)
        - 3-6: 4x Eq Repl
    - id: e161
      kind: arrive
      on: eatg
      items:
        - 1-2: 20-4-3 Inf Div (71, 305)
        - 3-4: (7)-4-6 Flak Bn (608, 619)
    - id: e162
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-3: 3x Ju.87b
        - 4-8: 5x He.111
        - 9: Bf.109g
        - 10: Bf.109f

  15:
    - id: e163
      kind: arrive
      on: cb
      items:
        - 1: 1-5-2 Fkl Pz Bn (300)
    - id: e164
      kind: remove
      on: cb
      items:
        - 1: 5-4-4 Rum Mtrd Cav Rgt (Korne)
    - id: e165
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Ju.88

  19:
    - id: e166
      kind: arrive
      on: gbii
      items:
        - 1: 17-4-3 Inf Div (82)
        - 2: 5 Pz Div (53 PJ Bn)
        - 3: 26-2-2 Arty Grp
      ifDead: 3
    - id: e167
      kind: pool-add
      on: gbii
      ask: { kind: with-division }
      items:
        - 1: 8 Pz Div (43 PJ Bn)
    - id: e168
      kind: arrive
      on: eatg
      items:
        - 1: Truck Point
        - 2: Bf.109f
    - id: e169
      kind: arrive
      on: cb
      items:
        - 1: 7 Rum Corps HQ
        - 2: 1-2-4 Rum Cav Bn (57)
        - 3: Bf.109f
    - id: e170
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-9: 22 Pz Div (I/204, II/204, III/204 Pz Bn, 129 PG Rgt, 140 Mtrd Inf Rgt, 24 MC Bn, 140 PJ, 140 Arty Rgt, Organic Truck)

  22:
    - id: e171
      kind: arrive
      on: gbii
      items:
        - 1: 2 Pz Div (38 PJ Bn)
    - id: e172
      kind: arrive
      on: eatg
      items:
        - 1: Bf.109g
    - id: e173
      kind: arrive
      on: [eatg, cb]
      items:
        - 1-6: 6x Eq Repl

  26:
    - id: e174
      kind: arrive
      on: eatg
      items:
        - 1-3: 3x 26-2-2 Arty Grp
    - id: e175
      kind: arrive
      on: gbii
      items:
        - 1: 10-3-3 Inf Div (442zbv)
        - 2: 3 Hun Corps HQ
        - 3: 1-2-4 Hun Bicycle Bn (3)
        - 4: 2-3-2 Hun Pio Bn (3)
        - 5: 18-1-2 Hun Arty Grp
        - 6: 7-3-3 Hun Inf Div (6 Hun)
        - 7-8: 7-2-2 Hun Inf Div (7 Hun, 9 Hun)
    - id: e176
      kind: remove
      on: gbii
      items:
        - 1: 8 Pz Div (II/10 Pz Bn)
    - id: e177
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1-2: 5-5-8 AG Bn (203, 210)

  29:
    - id: e178
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (377)
    - id: e179
      kind: remove
      on: gbii
      items:
        - 1-5: 5x Ju-87b
      warnings:
        - { code: shortfall, counters: 1-5, reading: 79 }
    - id: e180
      kind: arrive
      on: eatg
      items:
        - 1: 40 Pz Corps HQ
    - id: e181
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-2: 2x Ju.87b
        - 3: He.111
