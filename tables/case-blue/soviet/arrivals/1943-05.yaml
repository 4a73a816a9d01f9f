source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1943-05'

days:
  1:
    - id: s591
      on: eatg
      items:
        - Yak.7b Gd
        - Yak.9
        - IL.2 Gd
    - id: s592
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 13-3-3 Inf Div (4)
  5:
    - id: s593
      on: eatg
      items:
        - 2 Gd Mech Corps (37 Gd Tank Bde)
    - id: s594
      kind: remove
      on: eatg
      items:
        - 2 Gd Mech Corps (21 Gd Tank Bn)
    - id: s595
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (95 Gd, 96 Gd)
        - 13-3-3 Gd Inf Div (97 Gd)
  8:
    - id: s596
      on: gbii
      items:
        - 4-2-4 Tank Bn (237)
  12:
    - id: s597
      on: cb
      items:
        - 4-2-4 Tank Bn (258, 320)
  15:
    - id: s598
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (147)
  22:
    - id: s599
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (199)
  26:
    - id: s600
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (6 Gd Abn)
