# Axis order of arrival, March 1943. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1943-03'

days:
  1:
    - id: e450
      kind: arrive
      on: eatg
      items:
        - 1: GD Mtr Div (Tiger Co)
        - 2-3: 20-4-3 Inf Div (106, 167)
        - 4: Bf.109g
        - 5: Hun Bf.109g
    - id: e451
      kind: arrive
      on: eatg
      ask: { kind: on-entry, hex: Kharkov }
      items:
        - 1: SS-DR Pz Div (zbV T-34 Tank Bn)
    - id: e452
      kind: remove
      on: eatg
      items:
        - 1: 3-4-3 SS Mtrd Inf Rgt (Finn-SS)
        - 2: 2-5-8 Pz Co (Lehr)
        - 3: Ju.87d
        - 4: Ju.88
        - 5: He.111
        - 6: Hs.123
        - 7: Hun Bf.109f
        - 8: Fw.200
    - id: e453
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Ju.88

  5:
    - id: e454
      kind: arrive
      on: gbii
      items:
        - 1: Ju-88
    - id: e455
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 42 Corps HQ

  8:
    - id: e456
      kind: remove
      on: gbii
      items:
        - 1: 7 LW Flg Div (all)
      readings: [67]
    - id: e457
      kind: arrive
      on: eatg
      items:
        - 1: 1-2-2 Sec Bn (Seidel)

  12: []

  15:
    - id: e458
      kind: arrive
      on: eatg
      items:
        - 1: 5-4-8 AG Bn (911)
        - 2: 20-4-3 Inf Div (15)
    - id: e459
      kind: remove
      on: eatg
      items:
        - 1: 5-5-3 Mtn Inf KG (Krysg)

  19: []

  22: []

  26: []

  29: []
