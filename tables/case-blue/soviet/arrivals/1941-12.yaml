source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1941-12'

days:
  1:
    - id: s47
      on: gbii
      items:
        - 1 Shock Army HQ
        - 6-2-5 Tank Bde (23)
        - 12-2-2 Inf Div (365)
        - 11-1-1 Inf Div (371, 379)
        - 11-1-1 Militia Div (5 Mos)
        - 3-2-2 Naval Inf Bde (84)
        - 4-2-2 Inf Bde (17, 43, 44, 49, 50, 133)
        - 3-2-2 Inf Rgt (Comp)
        - 75-1-0 Katy Bde
        - IL.2
      warnings:
        - { code: oddity, counters: 14, detail: 'a regiment of this name arrives four times, on 1 and 5 Dec 1941 and 1 and 5 Jan 1942' }
    - id: s48
      on: eatg
      items:
        - 3-1-2 NKVD Inf Rgt (23)
        - MiG.3
    - id: s49
      on: cb
      items:
        - 4-2-2 Inf Bde (102)
        - 3-1-3 NKVD Mtrd Inf Rgt (33)
    - id: s50
      kind: transfer
      from: cb
      to: eatg
      items:
        - 2 Abn Corps (2, 3, 4 Inf Bde)
  5:
    - id: s52
      on: gbii
      items:
        - 11-1-1 Inf Div (350, 363)
        - 10 Abn Corps (23, 24, 25 "Abn" Inf Bde)
        - 1 Abn Corps (1, 204, 211 Abn Bde)
        - (2)-4-3 NKVD Bdr Rgt (17, 18)
        - 4-2-2 Inf Bde (46, 60)
        - (1)-0-3 RR Rgt (Kal)
        - 3-2-2 Inf Rgt (Comp, 282)
        - Hurri.IIc MMD
      warnings:
        - { code: oddity, counters: 14, detail: 'a regiment of this name arrives four times, on 1 and 5 Dec 1941 and 1 and 5 Jan 1942' }
    - id: s53
      on: eatg
      items:
        - 7-3-3 Tank Bde (6 II)
    - id: s54
      on: cb
      items:
        - 4-2-2 Inf Bde (12)
        - 4-3-3 Naval Inf Bde (83 I)
        - 3-2-3 Mtrd Inf Rgt (6)
  8:
    - id: s55
      on: gbii
      items:
        - 12-2-2 Inf Div (201 Lat, 342, 373)
        - 11-1-1 Inf Div (334, 344, 359, 391)
        - 4-2-2 Inf Bde (28, 30)
        - 2-4-4 Cav Rgt (1 Sep)
        - 2-3-4 Cav Rgt (Ind-2)
        - 7-3-4 Cav Div (83)
        - 6-2-5 Tank Bde (68, 69)
        - 2x Truck Points
        - LaGG.3 MMD
    - id: s56
      kind: exchange
      on: gbii
      place: Guards aircraft
      in:
        - LaGG.3 Gd
    - id: s57
      on: eatg
      items:
        - 12-2-2 Inf Div (76)
        - 8-4-5 Militia Cav Div (Stalingrad)
        - 26-1-1 Arty Bde
        - MiG.3
    - id: s58
      kind: remove
      on: eatg
      items:
        - 10-2-2 Mtn Inf Div (76)
        - I.15
        - I.16
  12:
    - id: s59
      on: gbii
      items:
        - 12-2-2 Inf Div (241, 352, 375)
        - 4-3-3 Naval Inf Bde (62)
        - 4-2-2 Inf Bde (26)
    - id: s60
      on: cb
      items:
        - 4-2-4 Tank Bn (24)
        - 26-1-1 Arty Bde
        - Po.2
  15:
    - id: s61
      on: gbii
      items:
        - 61 Army HQ
        - 11-1-1 Inf Div (329, 356)
        - 12-2-2 Inf Div (336)
        - 2x P.40 MMD
    - id: s62
      on: eatg
      items:
        - IL.2
  19:
    - id: s63
      on: gbii
      items:
        - 12-2-2 Inf Div (338, 358, 360)
        - 6 Abn Corps (11, 12, 13 "Abn" Inf Bde)
        - 9 Abn Corps (20, 21, 22 "Abn" Inf Bde)
        - 6-2-5 Tank Bde (70, 71)
        - 3-2-2 Inf Rgt (Ind-1)
  22:
    - id: s64
      on: gbii
      items:
        - 12-2-2 Inf Div (346, 387)
        - 10-0-1 Inf Div (134, 385)
        - 7 Abn Corps (14, 15, 16 "Abn" Inf Bde)
        - 4-3-3 Naval Inf Bde (74)
        - 4-2-2 Inf Bde (18, 38)
    - id: s65
      kind: remove
      on: gbii
      items:
        - 11-1-1 Militia Div (Yaro)
    - id: s66
      kind: exchange
      on: gbii
      place: Guards corps
      out:
        - 5 Cav Corps (3 Cav Div, 14 Cav Div)
        - 6-2-4 Cav Div (32)
      in:
        - 3 Gd Cav Corps (5 Gd, 6 Gd, 32 Cav Div)
    - id: s67
      on: eatg
      items:
        - 6-2-5 Tank Bde (48)
        - 2x Reserve Markers
    - id: s68
      on: cb
      items:
        - 4-3-3 Naval Inf Bde (78, 79)
    - id: s69
      kind: transfer
      from: cb
      to: eatg
      items:
        - 12-2-2 Inf Div (317)
  26:
    - id: s70
      on: gbii
      items:
        - 4-2-2 Inf Bde (14, 15, 19, 52)
        - 4-4-3 Naval Inf Bde (75)
    - id: s71
      on: eatg
      items:
        - 2 Cav Corps (62, 64, 70 Cav Div)
        - 6 Cav Corps (26, 28, 30 Cav Div)
    - id: s72
      kind: remove
      on: eatg
      items:
        - Donbas Cav Grp (all)
  29:
    - id: s73
      on: gbii
      items:
        - Kostenko Op Grp HQ
        - 4-2-2 Inf Bde (20, 27, 45)
        - 4-4-3 Naval Inf Bde (154)
        - 6-2-4 Cav Div (57)
