# Axis order of arrival, December 1941. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1941-12'

days:
  1:
    - id: e47
      kind: pool-add
      on: gbii
      items:
        - 1: 39 Pz Corps HQ
        - 2: 5-3-3 SS Mtrd Inf Rgt (4 SS/2 Bde)
        - 3: 4-4-3 Mtrd Inf KG (Nehring)
        - 4-8: (3)-3-3 Kor Bn (532, 553, 559, 582, 590)
    - id: e48
      kind: arrive
      on: eatg
      items:
        - 1-3: 1-3-6 Fr Pz Co (221, 318, 445)
        - 4: 2-3-3 Belgian Inf Bn (Walloon)
        - 5-6: (1)-2-5 RR Bn (I/3, II/3)
    - id: e49
      kind: remove
      on: eatg
      items:
        - 1: Ju.88
    - id: e50
      kind: arrive
      on: cb
      items:
        - 1: Ju.87b
    - id: e51
      kind: remove
      on: cb
      items:
        - 1: Bf.109e
    - id: e52
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Rum Cav Corps HQ
        - 2-3: 5-4-4 Rum Cav Bde (5, 6)

  5:
    - id: e53
      kind: arrive
      on: gbii
      items:
        - 1: 26-2-2 Arty Grp
      ifDead: 1
    - id: e54
      kind: remove
      on: gbii
      items:
        - 1: SS-R Mtr Div (Langmarck Inf Rgt)
    - id: e55
      kind: arrive
      on: eatg
      items:
        - 1: Ju.88
    - id: e56
      kind: arrive
      on: cb
      items:
        - 1: (1)-2-5 RR Bn (106)
    - id: e57
      kind: transfer
      from: gbii
      to: cb
      items:
        - 1: 2-5-4 Pio Bn (43)

  8:
    - id: e58
      kind: arrive
      on: gbii
      items:
        - 1: 20-4-3 Inf Div (81)

  12:
    - id: e59
      kind: arrive
      on: gbii
      items:
        - 1: 5-5-3 LW Sec Bde (Schlemm)
        - 2: 2-2-2 LW Sec Bn (I/Mos)
    - id: e60
      kind: remove
      on: gbii
      items:
        - 1: 1x Bf.110
        - 2: 1x He111
        - 3-4: 2x Ju87b
      warnings:
        - { code: shortfall, counters: 3-4, reading: 79 }

  15:
    - id: e61
      kind: arrive
      on: eatg
      items:
        - 1: 5-5-8 Pz Bn (Mntfort)
        - 2: (1)-2-5 RR Bn (511)
    - id: e62
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: 20-4-3 Inf Div (73)

  19:
    - id: e63
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (205)

  22:
    - id: e64
      kind: arrive
      on: gbii
      items:
        - 1: 20-3-3 Inf Div (211)
    - id: e65
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1: 55 Corps HQ

  26:
    - id: e66
      kind: remove
      on: gbii
      items:
        - 1: Bf.109e

  29:
    - id: e67
      kind: arrive
      on: gbii
      items:
        - 1: 1-2-2 Sec Bn (480)
    - id: e68
      kind: arrive
      on: eatg
      items:
        - 1: 2-3-2 Wach Bn (617)
    - id: e69
      kind: remove
      on: eatg
      items:
        - 1: 15-4-3 Jg Div (99)
      warnings:
        - { code: no-set-printed, reading: 49 }
