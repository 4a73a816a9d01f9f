source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-08'

days:
  1:
    - id: s305
      on: gbii
      items:
        - 12 Tank Corps (106 Tank Bde)
        - 6-2-5 Tank Bde (236)
    - id: s306
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (43)
    - id: s307
      on: eatg
      items:
        - 66 Army HQ
        - 13-3-3 Gd Inf Div (25 Gd)
        - 12-2-2 Inf Div (207, 315)
        - 7-3-6 Tank Bde (173)
        - 5-0-5 Tank Bde (246)
        - 4-2-2 Inf Bde (124, 152, 250)
        - (5)-1-1 UR Bde (54, 75)
        - 2-3-3 Inf Bn (Czech)
        - Yak.7b
        - IL.2
        - IL.4
    - id: s308
      kind: remove
      on: eatg
      items:
        - 3x MiG.3
        - Pe.2
    - id: s309
      on: cb
      items:
        - 12-2-2 Inf Div (61)
        - 4-2-2 Inf Bde (107, 256)
        - 8-3-3 NKVD Inf Div (Mak-ala)
        - 2-3-4 Cav Rgt (63)
    - id: s310
      kind: pool-add
      on: cb
      items:
        - 11-1-1 Militia Div (1 Baku, 2 Baku, 3 Baku)
    - id: s311
      kind: remove
      on: cb
      items:
        - 2x Su.2
        - SB.2
        - TB.3
  5:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s314
      kind: remove
      on: gbii
      items:
        - 11 Cav Corps (82 Dismtd Cav Div)
        - 4-2-2 Inf Bde (131, 248, 253)
        - 7-3-6 Tank Bde (157)
    - id: s317
      kind: remove
      on: eatg
      items:
        - 11-1-1 Militia Div (Saratov)
        - 22 Tank Corps (all)
        - 6-2-5 Tank Bde (133)
      note: 'Remove 22 Tank Corps first: its counters that arrive this turn stay.'
    - id: s312
      on: gbii
      items:
        - 12-2-2 Inf Div (264)
        - 7-3-6 Tank Bde (213, 256)
    - id: s313
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (35 Gd)
        - 13-3-3 Gd Inf Div (38 Gd, 41 Gd)
    - id: s315
      on: eatg
      items:
        - 22 Tank Corps (133, 173, 176, 182 Tank Bde, 22 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (115)
        - 6-2-5 Tank Bde (36)
        - 5-1-5 Tank Bde (217)
        - 5-3-3 Mtrd Inf Bde (33)
        - 26-1-1 Arty Bde
    - id: s316
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (37 Gd)
        - 13-3-3 Gd Inf Div (36 Gd, 40 Gd)
    - id: s318
      on: cb
      items:
        - 11-1-1 Inf Div (319)
        - 3-2-2 School Rgt (Rostov)
    - id: s319
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 6 Army HQ
        - 12-2-2 Inf Div (172, 387)
        - 11-1-1 Inf Div (116, 309)
        - 10-0-1 Inf Div (299)
        - 6-2-5 Tank Bde (10, 58)
        - 8-4-8 Gd Tank Bde (6 Gd)
        - 4-2-2 Inf Bde (52)
        - (5)-1-1 UR Bde (156, 159)
      warnings:
        - { code: oddity, counters: 5, detail: 'it was last put on EatG on 1 Jul 1942' }
  8:
    - id: s320
      on: gbii
      items:
        - 11-1-1 Inf Div (306)
        - 75-1-0 Katy Bde
    - id: s321
      on: eatg
      items:
        - 11-1-1 Inf Div (292)
    - id: s322
      kind: transfer
      from: eatg
      to: cb
      items:
        - 12-2-2 Inf Div (124, 395)
      warnings:
        - { code: oddity, counters: 2, detail: 'it was last put on CB on 8 Oct 1941' }
    - id: s323
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 13-3-3 Gd Inf Div (41 Gd)
    - id: s324
      kind: transfer
      from: gbii
      to: cb
      items:
        - 6-4-3 Gd Inf Bde (4 Gd)
        - 3-2-2 Naval Inf Bde (84)
  12:
    - id: s325
      on: gbii
      items:
        - 7-3-6 Tank Bde (161)
    - id: s326
      on: eatg
      items:
        - 13-3-3 Gd Inf Div (4 Gd)
        - 14-4-3 Gd Inf Div (39 Gd)
        - 16 Tank Corps (107, 109, 164 Tank Bde, 15 Mtrd Inf Bde)
        - 26 Tank Corps (19, 157, 216 Tank Bde, 14 Mtrd Inf Bde)
    - id: s327
      on: cb
      items:
        - 6-4-3 Gd Inf Bde (5 Gd, 6 Gd, 7 Gd, 8 Gd, 9 Gd, 10 Gd)
    - id: s328
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 5 Tank Army HQ
        - 2 Tank Corps (26, 27, 148 Tank Bde, 2 Mtrd Inf Bde)
        - 13-3-3 Gd Inf Div (38 Gd)
    - id: s329
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 38 Army HQ
  15:
    - id: s330
      on: gbii
      items:
        - 3-2-2 Naval Inf Bde (86)
    - id: s331
      on: eatg
      items:
        - 12-2-2 Inf Div (208)
        - 11-1-1 Inf Div (422)
        - 6-2-5 Tank Bde (254)
    - id: s332
      on: cb
      items:
        - 8-2-3 NKVD Inf Div (Grozny)
        - 4-2-2 Inf Bde (34 II)
  19:
    - id: s333
      on: gbii
      items:
        - 2x La.5
    - id: s334
      on: eatg
      items:
        - 6-2-5 Tank Bde (155)
    - id: s335
      kind: transfer
      from: gbii
      to: cb
      items:
        - 4-3-3 Naval Inf Bde (62)
  22:
    - id: s336
      on: gbii
      items:
        - 13-3-3 Est Inf Div (7 Est)
    - id: s337
      on: cb
      items:
        - 4-2-2 Inf Bde (51 II)
    - id: s338
      kind: transfer
      from: eatg
      to: cb
      items:
        - 12-2-2 Inf Div (230)
  26:
    - id: s339
      on: eatg
      items:
        - 12-2-2 Inf Div (120, 221)
        - 11-1-1 Inf Div (231)
    - id: s340
      kind: remove
      on: cb
      items:
        - 17 Cav Corps (all)
    - id: s341
      on: cb
      items:
        - 4 Gd Cav Corps (9 Gd, 10 Gd, 11 Gd, 12 Gd Cav Div)
    - id: s342
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 1 Tank Corps (1 Gd Tank Bde, 49, 89 Tank Bde, 1 Mtrd Inf Bde)
        - 12-2-2 Inf Div (23, 24, 64)
  29:
    - id: s343
      on: gbii
      items:
        - Truck Point
    - id: s344
      on: eatg
      items:
        - 12-2-2 Gd Inf Div (33 Gd)
        - 4-2-4 Tank Bn (Stalingrad)
        - (5)-1-1 UR Bde (115)
    - id: s345
      kind: remove
      on: eatg
      items:
        - 6-3-4 Tank Bde (Stalingrad)
        - 14 Tank Corps (136, 138, 139 Tank Bde, 21 Mtrd Inf Bde)
    - id: s346
      on: cb
      items:
        - 4-2-2 Inf Bde (52 II, 157 II)
        - 4-4-3 Naval Inf Bde (83 II, 255)
    - id: s347
      kind: exchange
      on: cb
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (34 Gd)
    - id: s348
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 4-2-2 Inf Bde (42, 115)
    - id: s349
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 6-2-5 Tank Bde (36, 65)
