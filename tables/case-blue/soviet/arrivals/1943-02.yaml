source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1943-02'

days:
  1:
    - id: s518
      on: gbii
      items:
        - 68 Army HQ
        - 19 Tank Corps (79, 101, 202 Tank Bde, 19 Mtrd Inf Bde)
        - 14-4-3 Gd Inf Div (10 Gd Abn)
        - 13-3-3 Gd Inf Div (2 Gd Abn)
        - 26-1-1 Arty Bde
    - id: s519
      kind: remove
      on: gbii
      items:
        - 4-3-2 Inf Bde (127)
    - id: s520
      on: eatg
      place: { at: [hq], of: Soviet, inSupply: true }
      items:
        - Popov Op Grp HQ
    - id: s521
      on: eatg
      items:
        - 69 Army HQ
        - 4-2-4 Tank Bn (136)
        - 6-4-3 Gd Mtrd Inf Bde (5 Gd, 7 Gd)
        - MiG.3
        - Yak.7b
        - Yak.9
        - Pe.2 Gd
    - id: s522
      kind: remove
      on: eatg
      items:
        - Yak.1
        - IL.4
    - id: s523
      on: cb
      items:
        - 4-2-4 Tank Bn (108)
        - 4-2-2 Inf Bde (133)
        - 3-4-2 Mtn Inf Rgt (23)
    - id: s524
      kind: remove
      on: cb
      items:
        - LaGG.3
    - id: s525
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12 Tank Corps (30, 97, 106 Tank Bde, 13 Mtrd Inf Bde)
        - 15 II Tank Corps (88, 113, 195 Tank Bde, 52 Mtrd Inf Bde)
        - 12-2-2 Inf Div (53)
        - 1 Gd Cav Corps (1 Gd, 2 Gd, 7 Gd Cav Div)
        - 13-3-3 Gd Inf Div (48 Gd)
  5:
    - id: s526
      on: gbii
      items:
        - 7-3-6 Tank Bde (244)
        - 26-1-1 Arty Bde
    - id: s527
      kind: exchange
      on: gbii
      out:
        - 9 Tank Corps (187 Tank Bde)
      in:
        - 9 Tank Corps (108 Tank Bde)
    - id: s528
      on: eatg
      items:
        - 7-3-6 Gd Tank Bde (33 Gd)
        - 4-2-4 Tank Bn (7)
    - id: s529
      on: cb
      items:
        - 6-2-5 Gd Tank Bde (27 Gd)
        - 4-2-5 Lt Tank Bde (226, 227, 230)
  8:
    - id: s530
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (9 Gd Abn)
        - 4-3-6 Gd Tank Bn (3 Gd)
        - 4-2-2 Inf Bde (33)
        - 26-1-1 Arty Bde
    - id: s531
      kind: exchange
      on: gbii
      place: Guards aircraft
      in:
        - 2x Yak.9 Gd
    - id: s532
      on: eatg
      items:
        - 7-3-6 Gd Tank Bde (34 Gd)
    - id: s533
      kind: exchange
      on: eatg
      place: Guards corps
      out:
        - 4 Tank Corps (all)
      in:
        - 5 Gd Tank Corps (20 Gd, 21 Gd, 22 Gd Tank Bde, 6 Gd Mtrd Inf Bde)
    - id: s534
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (70 Gd)
        - 13-3-3 Gd Inf Div (68 Gd, 69 Gd)
    - id: s535
      kind: remove
      on: cb
      items:
        - 7-3-6 Tank Bde (52)
  12:
    - id: s536
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (7 Gd Abn)
        - La.5
    - id: s537
      kind: remove
      on: eatg
      items:
        - 8 Cav Corps (21 Mtn Cav Div, 55, 112 Cav Div)
  15:
    - id: s538
      on: gbii
      items:
        - 6-4-5 AG Bn (1437)
        - 7 Gd Cav Corps (14 Gd, 15 Gd, 16 Gd Cav Div)
        - 26-1-1 Arty Bde
    - id: s539
      kind: remove
      on: eatg
      items:
        - 6-2-5 Tank Bde (13)
  19:
    - id: s540
      on: gbii
      items:
        - 26-1-1 Arty Bde
  22:
    - id: s541
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (4 Gd Abn)
        - 3x Yak.9
        - 2x Yak.9 MMD
    - id: s542
      kind: pool-add
      on: gbii
      items:
        - 19 Cav Corps (8, 51 Cav Div)
    - id: s543
      on: cb
      items:
        - 7-3-3 Gd Tank Bde (23 Gd)
  26:
    - id: s544
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (3 Gd Abn)
        - 4-2-4 Tank Bn (215)
