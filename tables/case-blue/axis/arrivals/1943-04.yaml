# Axis order of arrival, April 1943. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1943-04'

days:
  1:
    - id: e460
      kind: arrive
      on: gbii
      items:
        - 1: 5-3-8 AG Bn (904)
    - id: e461
      kind: arrive
      on: eatg
      items:
        - 1: 17-3-3 Inf Div (38)
        - 2: 20-4-3 Inf Div (257)
        - 3: 20-4-3 Inf Div (282, less 1 step)
        - 4: 5-4-8 AG Bn (909)
        - 5: Ju.87d
        - 6: Ju.88
        - 7: Fw.190a5
      readings: [84]
    - id: e462
      kind: remove
      on: eatg
      items:
        - 1: 23 Pz Div (II/201 Pz Bn)
        - 2: 5-4-8 Pz Bn (138)
        - 3: Bf.110
        - 4-5: 2x He.111zbV
        - 6: Ju.86
        - 7: Do.17 w/Glider
        - 8: He.46 w/Glider
        - 9: He.111zbV w/Glider
        - 10: He.111z w/Glider
    - id: e463
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-3: 1-2-3 Cossack Inf Bn (5, 126, 161)
    - id: e464
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-2: 2x Ju.87d
        - 3: Ju.88
        - 4: He.111
        - 5: Bf.109g

  5:
    - id: e465
      kind: rebuild
      on: gbii
      items:
        - 1: Bf.110
    - id: e466
      kind: arrive
      on: eatg
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-2: 1-2-6 Cap Pz Co (1 Ost, 2 Ost)
    - id: e467
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1: 17-5-3 Mtn Inf Div (3)

  8:
    - id: e468
      kind: remove
      on: gbii
      items:
        - 1: 10-3-3 Inf Div (442 zbV)

  12: []

  15: []

  19: []

  22:
    - id: e469
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-2: 1-2-3 Turk Ost Bn (909, 943)

  26:
    - id: e470
      kind: remove
      on: eatg
      items:
        - 1: SS-W Mtrd Inf Div (Nordld Mtrd Inf Rgt)
        - 2: 5-4-4 Cossack Cav Rgt (v.Jung)
    - id: e471
      kind: remove
      on: cb
      items:
        - 1-3: 5-3-4 Cossack Cav Rgt (Kuban, Lehman, Platov)

  29: []
