source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-07'

days:
  1:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s265
      kind: remove
      on: eatg
      items:
        - 23 Tank Corps (130, 131 Tank Bde, 23 Mtrd Inf Bde)
        - 4-3-3 Naval Inf Bde (78)
        - MiG.1
        - I.16
        - SB.2
      warnings:
        - { code: oddity, counters: 1, detail: 'this number joins 23 Tank Corps on 26 Apr 1942, leaves loose and joins 24 Tank Corps on 8 Jun, and leaves 23 Tank Corps on 1 Jul' }
    - id: s267
      kind: remove
      on: cb
      items:
        - LaGG.3
    - id: s263
      on: gbii
      items:
        - 2x 6-0-rr Rail Arty Rgt
    - id: s264
      on: eatg
      items:
        - 23 Tank Corps (189 Tank Bde, 9 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (159)
        - 8-3-3 NKVD Inf Div (10)
        - 1-2-5 KV Tank Co (13, 14, 17, 18, 20, 22)
        - MiG.3
        - 2x Pe.2
        - A.20
    - id: s266
      on: cb
      items:
        - 4-3-5 Lt Tank Bde (Maikop)
        - LaGG.3 Gd
        - 2x Su.2
    - id: s268
      kind: transfer
      from: cb
      to: eatg
      items:
        - 51 Army HQ
        - 13-3-3 Inf Div (302)
        - 12-2-2 Inf Div (203)
        - 11-1-1 Inf Div (138)
    - id: s269
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 13-3-3 Gd Inf Div (9 Gd)
        - 11-1-1 Inf Div (309)
    - id: s270
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 17 Tank Corps (66, 67, 174 Tank Bde, 31 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (201)
      warnings:
        - { code: oddity, counters: 5, detail: 'it was last put on GBII on 22 Apr 1942' }
    - id: s271
      kind: transfer
      from: gbii
      to: cb
      items:
        - 12-2-2 Inf Div (89)
  5:
    - id: s272
      on: gbii
      items:
        - 12-2-2 Inf Div (206)
        - 7-3-6 Tank Bde (117)
        - 6-2-5 Tank Bde (116)
    - id: s273
      on: eatg
      items:
        - 12-2-2 Inf Div (96, 100)
        - 11-1-1 Inf Div (219)
        - 7-3-6 Tank Bde (182)
        - 6-2-5 Tank Bde (134)
        - (5)-1-1 UR Bde (74)
    - id: s274
      on: cb
      items:
        - (5)-1-1 UR Bde (73)
    - id: s275
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (49, 160)
        - 11-1-1 Inf Div (173, 214)
        - 10-0-1 Inf Div (298)
  8:
    - id: s276
      on: gbii
      items:
        - 11-1-1 Inf Div (52)
        - 75-1-0 Katy Bde
    - id: s277
      on: eatg
      items:
        - 4 Tank Army HQ
        - 12-2-2 Inf Div (205)
    - id: s278
      kind: transfer
      from: eatg
      to: cb
      items:
        - 28 Army HQ
    - id: s279
      kind: transfer
      from: gbii
      to: cb
      items:
        - 4-2-2 Inf Bde (19)
  12:
    - id: s280
      on: gbii
      items:
        - 7-3-6 Tank Bde (96, 119, 240)
        - 13-3-3 Inf Div (167)
        - Yak.7b
    - id: s281
      kind: remove
      on: gbii
      items:
        - 12 Tank Corps (86 Tank Bde)
    - id: s282
      on: eatg
      items:
        - 62 Army HQ
        - 63 Army HQ
        - 64 Army HQ
        - 13-3-3 Inf Div (1)
        - 12-2-2 Inf Div (147, 153, 161, 181, 192, 195, 196, 197)
        - 11-1-1 Inf Div (127)
        - A.20
    - id: s283
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 11-1-1 Inf Div (87, 126)
        - 4-4-3 Naval Inf Bde (154)
  15:
    - id: s284
      on: gbii
      items:
        - 4-3-6 Tank Bde (34)
        - 7-3-6 Tank Bde (248, 255)
    - id: s285
      kind: remove
      on: gbii
      items:
        - 7-3-4 Cav Div (25)
        - I.16 (all)
    - id: s286
      on: eatg
      items:
        - 13-3-3 Inf Div (141)
    - id: s287
      on: cb
      items:
        - 5-0-5 Tank Bde (191)
    - id: s288
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 12-2-2 Inf Div (164)
    - id: s289
      kind: transfer
      from: eatg
      to: cb
      items:
        - 9 Army HQ
        - 12 Army HQ
        - 18 Army HQ
        - 37 Army HQ
        - 14-4-3 Inf Div (30)
        - 12-2-2 Inf Div (31, 51, 106, 216, 275, 295, 318, 347, 353, 383)
        - 11-1-1 Inf Div (349)
        - 8-3-3 NKVD Inf Div (19)
        - 7-3-6 Gd Tank Bde (5 Gd)
        - 5-1-5 Tank Bde (15)
        - 4-2-2 Inf Bde (16)
        - 26-1-1 Arty Bde
        - 4x Wagon Points
        - 2x Truck Points
      warnings:
        - { code: oddity, counters: 12, detail: 'it was last put on CB on 22 Jun 1942' }
        - { code: oddity, counters: 17, detail: 'it was last put on CB on 5 Mar 1942' }
  19:
    - id: s290
      on: gbii
      items:
        - 6-2-5 Tank Bde (86, 238)
    - id: s291
      kind: remove
      on: gbii
      items:
        - Yak.1 MMD
        - 2x MiG.3 MMD
        - I.16 MMD
    - id: s292
      on: eatg
      items:
        - 28 Tank Corps (39, 55, 56 Tank Bde, 32 Mtrd Inf Bde)
        - 6-2-5 Tank Bde (189)
  22:
    - id: s293
      on: gbii
      items:
        - 12-2-2 Inf Div (47)
    - id: s294
      kind: remove
      on: gbii
      items:
        - 11 Cav Corps (18 Mtn Cav Div)
        - 4-2-2 Inf Bde (116)
    - id: s295
      on: eatg
      items:
        - 6-2-5 Tank Bde (163, 193)
        - 7-3-6 Tank Bde (169)
    - id: s296
      on: cb
      items:
        - (5)-1-1 UR Bde (69)
    - id: s297
      kind: transfer
      from: eatg
      to: cb
      items:
        - 14-4-3 Gd Inf Div (2 Gd)
        - 12-2-2 Inf Div (176, 261, 339)
        - 11-1-1 Inf Div (255)
    - id: s298
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (229)
        - 11-1-1 Inf Div (18)
  26:
    - id: s299
      on: gbii
      items:
        - 60 Army HQ
        - 12-2-2 Inf Div (232)
        - 4-3-2 Inf Bde (74, 75, 91)
        - 6-2-5 Tank Bde (196)
    - id: s300
      on: eatg
      items:
        - 12-2-2 Inf Div (63, 131, 159)
        - 10-0-1 Inf Div (204)
        - 3-3-2 Std Rgt (1, 2, 3)
        - 3-3-2 School Rgt (Vinnitsa, Zhitomir)
    - id: s301
      on: cb
      items:
        - 3-3-2 School Rgt (Grozny, Krsndr)
    - id: s302
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 4-3-2 Inf Bde (78)
  29:
    - id: s303
      on: eatg
      items:
        - 6-2-5 Tank Bde (135)
    - id: s304
      on: cb
      items:
        - 5-3-3 Mtrd Inf Bde (41)
