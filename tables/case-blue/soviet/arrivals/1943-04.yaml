source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1943-04'

days:
  1:
    - id: s565
      on: eatg
      items:
        - La.5
        - IL.4
        - P.39
        - P.39 Gd
    - id: s566
      kind: remove
      on: eatg
      items:
        - 2x Yak.7b
    - id: s567
      on: cb
      items:
        - 3-2-2 Inf Rgt (807)
        - Yak.1
  5:
    - id: s568
      on: gbii
      items:
        - 70 Army HQ
        - 12-2-2 Inf Div (213)
        - (5)-1-1 UR Bde (152, 154, 155)
        - 6-4-3 Gd Naval Inf Bde (11 Gd)
    - id: s569
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (121)
    - id: s570
      on: eatg
      items:
        - 8-3-5 Gd Flm Tank Bde (31 Gd)
        - 4-2-4 Tank Bn (230)
    - id: s571
      kind: remove
      on: eatg
      items:
        - 6-3-5 Flm Tank Bde (235)
    - id: s572
      on: cb
      items:
        - 6-2-5 Gd Tank Bde (32 Gd)
        - 6-4-5 AG Bn (1448, 1449)
  8:
    - id: s573
      on: gbii
      items:
        - 2 Mech Corps (36 Tank Bde, 33 Arm Car Bn)
        - 14-4-3 Gd Inf Div (8 Gd Abn)
        - 6-4-3 Gd Mtrd Inf Bde (3 Gd)
    - id: s574
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (91 Gd)
        - 12-2-2 Gd Inf Div (85 Gd)
    - id: s575
      on: cb
      items:
        - 3-4-4 Abn Rgt (31)
  12:
    - id: s576
      on: gbii
      items:
        - 6-4-5 AG Bn (1435, 1444)
        - 7-3-6 Gd Tank Bde (42 Gd, 43 Gd)
    - id: s577
      kind: remove
      on: gbii
      items:
        - 3-2-3 Sep Ski Bde (all)
      note: 'Each ski brigade becomes 1 Pax, at Stalin or an Army HQ (GBII 3.5j). Add those to your stock.'
    - id: s578
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (83 Gd, 84 Gd)
    - id: s579
      on: eatg
      items:
        - 6 Gd Army HQ
        - 4-2-4 Tank Bn (224)
        - 4-2-2 Inf Bde (Korean)
    - id: s580
      kind: remove
      on: eatg
      items:
        - 3-2-3 Sep Ski Bde (all)
      note: 'Each ski brigade becomes 1 Pax, at Stalin or an Army HQ (GBII 3.5j). Add those to your stock.'
    - id: s581
      kind: remove
      on: eatg
      items:
        - 21 Army HQ
  15:
    - id: s582
      on: gbii
      items:
        - 13-3-3 Gd Inf Div (5 Gd Abn)
        - Truck Point
  19:
    - id: s583
      on: gbii
      items:
        - 10 Gd Army HQ
        - 11 Gd Army HQ
    - id: s584
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (22 II Gd)
    - id: s585
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (161)
    - id: s586
      on: eatg
      items:
        - 7 Gd Army HQ
        - 8 Gd Army HQ
        - 4-2-4 Tank Bn (59, 60, 61)
        - 6-4-3 Gd Inf Bde (12 Gd, 13 Gd, 14 Gd)
    - id: s587
      kind: remove
      on: eatg
      items:
        - 62 Army HQ
        - 64 Army HQ
    - id: s588
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (86 Gd)
        - 13-3-3 Gd Inf Div (88 Gd, 89 Gd, 90 Gd)
        - 12-2-2 Gd Inf Div (87 Gd)
  26:
    - id: s589
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (94 Gd)
    - id: s590
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (93 Gd)
        - 13-3-3 Gd Inf Div (92 Gd)
