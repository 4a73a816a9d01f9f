# Axis order of arrival, May 1943. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1943-05'

days:
  1:
    - id: e472
      kind: remove
      on: gbii
      items:
        - 1: 5 Pz Div (I/31 Pz Bn)
    - id: e473
      kind: arrive
      on: eatg
      items:
        - 1: He.111
        - 2: Hun Bf.109g
    - id: e474
      kind: remove
      on: eatg
      items:
        - 1: 3-5-3 LW Abn Inf Bn (100 zbV)
        - 2: 6 Pz Div (I/11 Pz Bn)
        - 3: SS-AH Pz Div (I-AH Pz Bn)
        - 4: SS-DR Pz Div (I-DR Pz Bn)
    - id: e475
      kind: remove
      on: cb
      items:
        - 1: 13 Pz Div (III/4 Pz Bn)
    - id: e476
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-2: 2x Ju.87d

  5: []

  8: []

  12:
    - id: e477
      kind: arrive
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (161)

  15:
    - id: e478
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: Bf.109g

  19: []

  22: []

  26: []

  29: []
