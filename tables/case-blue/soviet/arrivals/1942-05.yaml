source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-05'

days:
  1:
    - id: s198
      on: gbii
      items:
        - 53 Army HQ
        - 15 Tank Corps (96, 105, 113 Tank Bde, 17 Mtrd Inf Bde)
        - 12-2-2 Inf Div (215)
        - 4-2-2 Inf Bde (105, 108, 110, 114, 130, 141, 229)
        - 4-3-2 Inf Bde (112, 120, 125, 127, 128)
        - 26-1-1 Arty Bde
        - IL.2
    - id: s199
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 12-2-2 Gd Inf Div (28 Gd)
    - id: s200
      kind: remove
      on: gbii
      items:
        - 8-4-8 Gd Tank Bde (3 Gd)
        - 7-3-6 Tank Bde (25)
        - 6-2-5 Tank Bde (22, 31)
    - id: s201
      on: eatg
      items:
        - 5-1-4 Cav Div (115)
        - 5-1-5 Tank Bde (140)
        - 4-2-2 Inf Bde (149)
        - 2x Yak.1
        - Yak.1 Gd
        - I.15
        - IL.2
        - IL.4
      warnings:
        - { code: oddity, counters: 2, detail: 'it also came to EatG on 8 Jan 1942, and has not been removed' }
    - id: s202
      kind: remove
      on: eatg
      items:
        - I.16
        - SB.2
        - Pe.2 Gd
    - id: s203
      on: cb
      items:
        - 4-2-2 Inf Bde (113, 155)
        - 4-3-3 Naval Inf Bde (138, 142)
        - 7-3-4 Cav Div (63)
        - 2x TB.3
  5:
    - id: s204
      on: gbii
      items:
        - 7-3-6 Tank Bde (104)
        - 9 Tank Corps (23, 95, 187 Tank Bde, 10 Mtrd Inf Bde)
        - 10 Tank Corps (178, 183, 186 Tank Bde, 11 Mtrd Inf Bde)
        - 4-2-2 Inf Bde (129)
        - 8 Cav Corps (112 Cav Div)
        - 7-3-6 Tank Bde (157)
        - 26-1-1 Arty Bde
        - 75-1-0 Katy Bde
        - P.39
    - id: s205
      on: eatg
      items:
        - 7-3-6 Tank Bde (90)
        - 6-2-5 Tank Bde (156)
        - (1)-0-3 RR Rgt (Voro, Voro)
      warnings:
        - { code: oddity, counters: 3-4, detail: 'this is two counters of one name, or a slip' }
    - id: s206
      on: cb
      items:
        - 4-2-2 Inf Bde (9, 10)
  8:
    - id: s207
      on: gbii
      items:
        - 12-2-2 Inf Div (64, 235)
        - 7-3-6 Tank Bde (177)
        - 6 Tank Corps (22, 100, 200 Tank Bde, 6 Mtrd Inf Bde)
        - 7 Tank Corps (3 Gd, 62, 87 Tank Bde, 7 Mtrd Inf Bde)
        - 2x 6-0-rr Rail Arty Rgt
    - id: s208
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (27 Gd)
    - id: s209
      kind: transfer
      from: eatg
      to: cb
      items:
        - 5-1-5 Tank Bde (2)
    - id: s210
      on: cb
      items:
        - 12-2-2 Inf Div (389)
  12:
    - id: s211
      on: gbii
      items:
        - 41 Army HQ
        - 6-2-5 Tank Bde (184)
        - 8 Tank Corps (25, 31, 93 Tank Bde, 8 Mtrd Inf Bde)
        - 3-2-2 Inf Rgt (85, 86)
        - (5)-1-1 UR Bde (90, 91)
        - 26-1-1 Arty Bde
    - id: s212
      on: eatg
      items:
        - 6-2-5 Tank Bde (114)
    - id: s213
      on: cb
      items:
        - 12-2-2 Inf Div (77)
    - id: s214
      kind: remove
      on: cb
      items:
        - 10-3-3 Mtn Inf Div (77)
    - id: s215
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 2-4-4 Cav Rgt (1 Sep)
  15:
    - id: s216
      on: gbii
      items:
        - 12-2-2 Inf Div (16)
    - id: s217
      on: cb
      items:
        - 12-2-2 Inf Div (417)
  19:
    - id: s218
      on: gbii
      items:
        - 12 Tank Corps (30, 86, 97 Tank Bde, 13 Mtrd Inf Bde)
        - 26-1-1 Arty Bde
    - id: s219
      on: eatg
      items:
        - 12-2-2 Inf Div (102, 228)
        - 6-2-5 Tank Bde (168)
  22:
    - id: s220
      on: gbii
      items:
        - 4-2-2 Inf Bde (117)
    - id: s221
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (30 Gd, 31 Gd)
        - 12-2-2 Gd Inf Div (29 Gd)
    - id: s222
      on: cb
      items:
        - 12-2-2 Inf Div (203)
  26:
    - id: s223
      on: gbii
      items:
        - 4-2-2 Inf Bde (151)
        - 4-3-2 Inf Bde (148)
    - id: s224
      on: eatg
      items:
        - (5)-1-1 UR Bde (150, 162)
        - 8-3-3 NKVD Mtrd Inf Div (8)
    - id: s225
      kind: remove
      on: eatg
      items:
        - 2 Abn Corps (2, 3, 4 Inf Bde)
    - id: s226
      on: cb
      items:
        - 13-3-3 Gd Inf Div (32 Gd)
  29:
    - id: s227
      on: gbii
      items:
        - 11 Tank Corps (53, 59, 160 Tank Bde, 12 Mtrd Inf Bde)
        - 4-4-6 Gd MC Rgt (2 Gd)
        - (5)-1-1 UR Bde (119)
    - id: s228
      on: eatg
      items:
        - 6-2-5 Tank Bde (137)
    - id: s229
      on: cb
      items:
        - 12-2-2 Gd Inf Div (33 Gd)
        - 2-3-4 Cav Rgt (255)
    - id: s230
      kind: remove
      on: cb
      items:
        - 3 Abn Corps (5, 6, 212 Inf Bde)
    - id: s231
      kind: transfer
      from: cb
      to: eatg
      items:
        - 4-3-3 Naval Inf Bde (78)
    - id: s232
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 4-4-3 Naval Inf Bde (66)
