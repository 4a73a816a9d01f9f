source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-09'

days:
  1:
    - id: s350
      on: gbii
      items:
        - 12-2-2 Inf Div (172)
        - Pe.2
      warnings:
        - { code: oddity, counters: 1, detail: 'it also came to EatG on 5 Aug 1942, and has not been removed' }
    - id: s351
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (42 Gd)
    - id: s352
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (111)
    - id: s353
      on: eatg
      items:
        - 4-4-3 Inf Bde (92)
        - 5-3-3 Mtrd Inf Bde (38)
        - (5)-1-1 UR Bde (77, 78, 110)
        - MiG.3
        - Pe.2 Gd
        - TB.3
        - Li.2
    - id: s354
      kind: remove
      on: eatg
      items:
        - 1-2-5 KV Tank Co (13, 14, 17, 18, 20, 22)
        - 6-2-5 Tank Bde (168)
    - id: s355
      on: cb
      items:
        - 4-2-2 Inf Bde (57, 119)
        - 8-3-3 NKVD Inf Div (Ordzonze)
        - 3-2-2 Inf Rgt (Nat.Gd)
    - id: s356
      kind: remove
      on: cb
      items:
        - Su.2
    - id: s357
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (6)
    - id: s358
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 13-3-3 Gd Inf Div (9 Gd)
  5:
    - id: s359
      on: eatg
      items:
        - 11-1-1 Inf Div (233)
        - 7-3-6 Tank Bde (105)
        - 5-0-5 Tank Bde (241)
        - 26-1-1 Arty Bde
    - id: s360
      kind: remove
      on: eatg
      items:
        - 4 Tank Army HQ
        - SB.2
    - id: s361
      on: cb
      items:
        - 2-3-4 Cav Rgt (Ind-3)
        - 3-2-2 Inf Rgt (976, 1331)
    - id: s362
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (29)
        - 4-2-2 Inf Bde (106)
    - id: s363
      kind: transfer
      from: eatg
      to: cb
      items:
        - 11-1-1 Inf Div (296)
    - id: s364
      kind: transfer
      from: gbii
      to: cb
      items:
        - 4-2-2 Inf Bde (60)
  8:
    - id: s365
      on: gbii
      items:
        - 6-2-5 Tank Bde (212)
        - 1 Mech Corps (19, 35, 37 Mech Bde, 219 Tank Bde, 57 MC Bn)
        - IL.2
    - id: s366
      kind: remove
      on: gbii
      items:
        - 12-2-2 Inf Div (364)
        - 4-2-2 Inf Bde (141)
        - 5-1-5 Tank Bde (33)
    - id: s367
      on: eatg
      items:
        - 75-1-0 Katy Bde
        - 2x Yak.7b
        - La.5
    - id: s368
      on: cb
      items:
        - Yak.7b
        - I.15
  12:
    - id: s369
      on: gbii
      items:
        - 7-3-6 Tank Bde (93, 243)
        - 2 Mech Corps (18, 34, 43 Mech Bde, 33 Tank Bde, 66 MC Bn)
        - 26-1-1 Arty Bde
  15:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s371
      kind: remove
      on: gbii
      items:
        - 3 Tank Corps (3 Mtrd Inf Bde)
        - LaGG.3 MMD
    - id: s373
      kind: remove
      on: eatg
      items:
        - 2 Tank Corps (27, 148 Tank Bde, 2 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (99)
    - id: s370
      on: gbii
      items:
        - 13-3-3 Est Inf Div (249 Est)
    - id: s372
      on: eatg
      items:
        - 2 Tank Corps (99, 169 Tank Bde, 58 Mtrd Inf Bde)
    - id: s374
      on: cb
      items:
        - 4-2-2 Inf Bde (164)
  19:
    - id: s375
      on: gbii
      items:
        - 3 Mech Corps (1, 3, 10 Mech Bde, 1 Gd, 49 Tank Bde, 58 MC Bn)
        - La.5
      warnings:
        - { code: oddity, counters: 4-5, detail: 'these numbers leave 1 Tank Corps only on 5 Oct 1942' }
    - id: s376
      kind: remove
      on: gbii
      items:
        - 8 Tank Corps (25, 31, 93 Tank Bde, 8 Mtrd Inf Bde)
    - id: s377
      on: eatg
      items:
        - 12-2-2 Inf Div (193, 273)
    - id: s378
      kind: remove
      on: eatg
      items:
        - 28 Tank Corps (all)
    - id: s379
      on: cb
      items:
        - 58 Army HQ
        - 4-2-2 Inf Bde (43 II)
  22:
    - id: s380
      on: gbii
      items:
        - 6-2-5 Tank Bde (31)
        - La.5 MMD
  26:
    - id: s381
      on: eatg
      items:
        - (5)-1-1 UR Bde (116)
    - id: s382
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (150)
    - id: s383
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 7-3-6 Tank Bde (188)
