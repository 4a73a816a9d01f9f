# Axis order of arrival, April 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-04'

days:
  1:
    - id: e125
      kind: arrive
      on: eatg
      items:
        - 1: 12-2-2 Rum Inf Div (4 Rum)
        - 2: Hs.129b
        - 3: Hs.123 (reduced)
    - id: e126
      kind: remove
      on: eatg
      items:
        - 1: 5-5-8 Pz Bn (Mntfort)
        - 2: 8-2-3 Werfer Bn (102)
        - 3: D'Aosta It Cav Div (all)
        - 4: It SM.81
      readings: [67]
    - id: e127
      kind: exchange
      on: eatg
      out:
        - 1: 13 Pz Div (66 Mtrd Inf Rgt)
      in:
        - 2: 13 Pz Div (66 PG Rgt)
      readings: [55]
    - id: e128
      kind: arrive
      on: cb
      items:
        - 1: 15-4-3 Jg Div (28)
    - id: e129
      kind: remove
      on: cb
      items:
        - 1: Bf.109e
    - id: e130
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 20-4-3 Inf Div (88)
        - 2-3: 5-3-3 SS Mtrd Inf Rgt (8 SS, 10 SS)
    - id: e131
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: He.111
    - id: e132
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Ju.88

  5:
    - id: e133
      kind: arrive
      on: gbii
      items:
        - 1-2: 3 Mtr Div (103 Pz Bn, 3 PJ Bn)
    - id: e134
      kind: remove
      on: gbii
      items:
        - 1: 18 Pz Div (III/18 Pz Bn)
        - 2-3: 4-4-4 SS Cav Rgt (1 SS, 2 SS)
        - 4: 6 Pz Div (all)
        - 5: 10 Pz Div (all)
      readings: [67]
    - id: e135
      kind: arrive
      on: eatg
      items:
        - 1: 3 Pz Div (543 PJ Bn)
        - 2: 13 Pz Div (13 PJ Bn)
        - 3: 12-2-2 Rum Inf Div (20 Rum)

  8:
    - id: e136
      kind: arrive
      on: gbii
      items:
        - 1-2: 2x Ju-88
        - 3: 2-2-2 LW Sec Bn (II/Mos)
    - id: e137
      kind: remove
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (162)
        - 2: 10-5-4 Mtrd Inf Rgt (IRGD)
        - 3: 7-3-3 Arty Bn (400)
    - id: e138
      kind: arrive
      on: cb
      items:
        - 1: 1-3-6 Fr Pz Co (I/223)

  12:
    - id: e139
      kind: arrive
      on: gbii
      items:
        - 1-4: SS Cav Div (1 SS, 2 SS Cav Rgt, Bicycle Recon Bn, SS Arty Rgt)

  15:
    - id: e140
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (383)
    - id: e141
      kind: remove
      on: gbii
      items:
        - 1: SS-R Mtr Div (R Krd Bn)

  19:
    - id: e142
      kind: arrive
      on: gbii
      items:
        - 1: SS-R Mtr Div (R SS Pz Bn)

  22:
    - id: e143
      kind: arrive
      on: gbii
      items:
        - 1: 5-4-8 AG Bn (209)
    - id: e144
      kind: arrive
      on: cb
      items:
        - 1: He.111

  26:
    - id: e145
      kind: arrive
      on: gbii
      items:
        - 1: 1x He.111
        - 2-3: 2x Ju87d
    - id: e146
      kind: arrive
      on: eatg
      items:
        - 1: Bf.109f

  29:
    - id: e147
      kind: remove
      on: gbii
      items:
        - 1-7: 3 Mtr Div (103 Pz Bn, 8 Mtrd Inf Rgt, 29 Mtrd Inf Rgt, 53 Krd MC Bn, 3 PJ Bn, 3 Arty Rgt, Organic Truck)
    - id: e148
      kind: arrive
      on: eatg
      items:
        - 1: SS-W Mtrd Inf Div (5 SS PJ Bn)
        - 2: Bf.109g
    - id: e149
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Bf.109f
