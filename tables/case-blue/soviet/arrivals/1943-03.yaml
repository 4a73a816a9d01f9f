source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1943-03'

days:
  1:
    - id: s545
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (76 Gd)
    - id: s546
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (75 Gd, 79 Gd)
        - 13-3-3 Gd Inf Div (71 Gd, 72 Gd, 74 Gd, 77 Gd)
        - 12-2-2 Gd Inf Div (73 Gd, 78 Gd, 80 Gd, 81 Gd)
        - La.5
        - IL.2 Gd
      warnings:
        - { code: oddity, counters: 11-12, detail: 'these end a Guards Exchange line in our source, but look like plain arrivals' }
    - id: s547
      kind: remove
      on: eatg
      items:
        - Yak.1
        - Pe.2 Gd
        - IL.4
        - P.40
        - Spit.V
    - id: s548
      on: cb
      items:
        - 8-3-3 NKVD Inf Div (1 VV)
    - id: s549
      kind: remove
      on: cb
      items:
        - LaGG.3
    - id: s550
      kind: transfer
      from: eatg
      to: cb
      items:
        - Li.2
  5:
    - id: s551
      on: gbii
      items:
        - 14-4-3 Gd Inf Div (1 Gd Abn)
        - 8-2-4 Gd Tank Bde (28 Gd, 29 Gd)
        - 4-2-4 Tank Bn (249)
    - id: s552
      kind: remove
      on: gbii
      items:
        - 3 Mech Corps (34 Arm Car Bn)
        - 4-2-2 Inf Bde (146)
    - id: s553
      on: eatg
      items:
        - 6-4-5 AG Bn (1436)
  8:
    - id: s554
      on: gbii
      items:
        - 4-2-4 Tank Bn (226)
    - id: s555
      on: eatg
      items:
        - 5 Gd Mech Corps (24 Gd Tank Bde)
        - 4-3-6 Gd Tank Bn (53 Gd)
        - 4-2-4 Tank Bn (255)
    - id: s556
      kind: remove
      on: eatg
      items:
        - 5 Gd Mech Corps (52 Gd, 53 Gd Tank Bn)
    - id: s557
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 11-1-1 Inf Div (308)
  12:
    - id: s558
      on: gbii
      items:
        - 4-2-4 Tank Bn (63, 64, 65, 83)
    - id: s559
      on: eatg
      items:
        - 3 Gd Mech Corps (35 Gd Tank Bde)
        - 4 Gd Mech Corps (36 Gd Tank Bde)
        - (5)-2-1 Gd UR Bde (1 Gd)
    - id: s560
      kind: remove
      on: eatg
      items:
        - 3 Gd Mech Corps (41 Gd Tank Bn)
        - 4 Gd Tank Corps (41 Tank Bn)
      warnings:
        - { code: oddity, counters: 2, detail: 'this battalion came with 4 Gd Mech Corps on 12 Jan 1943' }
  15:
    - id: s561
      on: gbii
      items:
        - 4-2-2 Inf Bde (32, 137)
  19:
    - id: s562
      on: gbii
      items:
        - 4-3-6 Gd Tank Bn (30 Gd)
    - id: s563
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (82 Gd)
  22:
    - id: s564
      on: gbii
      items:
        - La.5
