source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1941-11'

days:
  1:
    - id: s21
      on: gbii
      items:
        - 5 Army HQ
        - 12-2-2 Inf Div (413)
        - 8-4-5 Mtn Cav Div (20)
        - 26-1-1 Arty Bde
        - 75-1-0 Katy Bde
    - id: s22
      on: eatg
      items:
        - 37 Army HQ
  5:
    - id: s23
      on: gbii
      items:
        - 6-2-4 Cav Div (44)
        - 5-1-5 Lt Tank Bde (112)
        - 6-2-5 Tank Bde (26)
        - 3-2-3 Mtrd Inf Rgt (156)
        - 26-1-1 Arty Bde
        - 75-1-0 Katy Bde
        - 2x SB.2
    - id: s24
      kind: exchange
      on: gbii
      out:
        - 5-1-5 Lt Tank Bde (146)
      in:
        - 6-2-5 Tank Bde (146)
    - id: s25
      on: eatg
      items:
        - 4-2-2 Inf Bde (11, 16)
        - Yak.1
    - id: s26
      on: cb
      items:
        - 7-3-6 Mech Bde (130)
  8:
    - id: s27
      on: gbii
      items:
        - 4 Abn Corps (7 "Abn" Inf Bde, 8, 214 Abn Bde)
        - 6-2-4 Mtn Cav Div (17, 18)
        - 7-3-4 Cav Div (24)
        - 6-2-4 Cav Div (73)
        - 2-3-4 Cav Rgt (Ind-1)
        - 4-2-2 Inf Bde (56)
        - 5-3-3 Mtrd Inf Bde (Ind)
        - 26-1-1 Arty Bde
        - 75-1-0 Katy Bde
    - id: s28
      on: eatg
      items:
        - 7-3-6 Tank Bde (54)
        - 7x 1-2-3 Sep Ski Bn
      note: 'The ski battalions are only made available: one step of an infantry division makes two (GBII 3.5j).'
    - id: s29
      kind: remove
      on: eatg
      items:
        - TB.3
    - id: s30
      kind: remove
      on: cb
      items:
        - 7-3-4 Cav Div (17)
  12:
    - id: s31
      on: gbii
      items:
        - 12-2-2 Inf Div (328, 330, 357, 415)
        - 12-3-5 Mech Inf Div (82 M)
        - 6-2-4 Cav Div (74)
        - 4-2-4 Cav Div (75)
        - 11-1-1 Inf Div (62)
        - 26-1-1 Arty Bde
        - 75-1-0 Katy Bde
    - id: s32
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 8-4-8 Gd Tank Bde (1 Gd)
    - id: s33
      on: cb
      items:
        - 7-3-4 Militia Cav Div (1 Kras)
        - 8-4-5 Militia Cav Div (2 Kras, 3 Kras)
        - Su.2
  15:
    - id: s34
      on: gbii
      items:
        - 4-4-3 Naval Inf Bde (66, 71)
        - 4-2-3 Dismtd Cav Div (82)
        - 6-2-5 Tank Bde (31, 58)
        - 3x Po.2
    - id: s35
      kind: exchange
      on: gbii
      place: Guards corps
      out:
        - 8-4-5 Mtn Cav Div (20)
      in:
        - 2 Gd Cav Corps (20 Cav Div)
    - id: s36
      on: cb
      items:
        - (5)-1-1 UR Bde (51)
  19:
    - id: s37
      on: gbii
      items:
        - 4-3-3 Naval Inf Bde (64)
        - 3-1-2 NKVD Inf Rgt (34, 156)
        - 26-1-1 Arty Bde
    - id: s38
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (8 Gd)
  22:
    - id: s39
      on: gbii
      items:
        - 12-2-2 Inf Div (239, 348)
        - 11-1-1 Inf Div (87)
        - 4-2-2 Inf Bde (36, 37, 40, 41)
    - id: s40
      kind: remove
      on: gbii
      items:
        - 8-4-5 Cav Div (5)
        - 7-3-4 Cav Div (9)
        - 6-2-4 Cav Div (31)
        - Dovator Cav Grp (50 Cav Div, 53 Cav Div)
    - id: s41
      on: cb
      items:
        - 4-2-2 Inf Bde (13)
        - SB.2
  26:
    - id: s42
      on: gbii
      items:
        - 1 Gd Cav Corps (1 Gd, 2 Gd, 7 Gd Cav Div)
        - 2 Gd Cav Corps (3 Gd, 4 Gd Cav Div)
        - 11-1-1 Inf Div (354)
        - 4-4-3 Inf Bde (29)
        - 4-2-2 Inf Bde (47, 55)
    - id: s43
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (9 Gd)
    - id: s44
      on: eatg
      items:
        - 11-1-1 Militia Div (Saratov)
    - id: s45
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 10 Army HQ
  29:
    - id: s46
      on: gbii
      items:
        - 8 Abn Corps (17, 18, 19 "Abn" Inf Bde)
        - 4-2-2 Inf Bde (35)
        - 7-3-6 Tank Bde (35)
        - G.2
        - Li.2
