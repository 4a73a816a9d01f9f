source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-01'

days:
  1:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s74
      kind: remove
      on: any
      items:
        - Worker Alert Unit (all)
    - id: s77
      kind: remove
      on: gbii
      items:
        - 12-3-5 Gd Red Mtrd Inf Div (7 Gd m)
    - id: s80
      kind: remove
      on: eatg
      items:
        - MiG.3
        - Yak.1
    - id: s82
      kind: remove
      on: cb
      items:
        - 8-4-5 Militia Cav Div (2 Kras, 3 Kras)
        - LaGG.3
        - SB.2
        - TB.3
    - id: s75
      on: gbii
      items:
        - 3 Shock Army HQ
        - 4 Shock Army HQ
        - 10-0-1 Inf Div (355)
        - 3-2-2 Inf Rgt (Comp)
        - 4-2-2 Inf Bde (248, 253)
      warnings:
        - { code: oddity, counters: 4, detail: 'a regiment of this name arrives four times, on 1 and 5 Dec 1941 and 1 and 5 Jan 1942' }
    - id: s76
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 6-4-3 Gd Inf Bde (1 Gd)
    - id: s78
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (248, 278, 293)
        - 11-1-1 Inf Div (38, 244)
        - 10-0-1 Inf Div (103, 162, 242)
        - 12-1-4 Red Symbol Inf Div (106)
    - id: s79
      on: eatg
      items:
        - 28 Army HQ
        - 12-2-2 Inf Div (124)
        - 4-3-2 Inf Bde (78)
        - Truck Point
        - 2x MiG.3
        - Yak.1
        - Su.2
    - id: s81
      on: cb
      items:
        - 15 Cav Corps (1 Mtn, 23 Cav Div)
        - 17 Cav Corps (10, 12, 13 Cav Div)
        - 5-1-5 Tank Bde (55)
        - 6-2-5 Tank Bde (63)
        - 4-2-2 Inf Bde (103)
        - 3-2-3 Mtrd Inf Rgt (54)
        - 2x Wagon Points
        - LaGG.3
        - I.16
  5:
    - id: s83
      on: gbii
      items:
        - 39 Army HQ
        - 12-2-2 Inf Div (234, 361)
        - 6-2-5 Tank Bde (80)
        - 2-3-4 Cav Rgt (2, 29)
        - 3-2-2 Inf Rgt (Comp)
        - 26-1-1 Arty Bde
        - 2x LaGG.3
        - Yak.7b MMD
      warnings:
        - { code: oddity, counters: 7, detail: 'a regiment of this name arrives four times, on 1 and 5 Dec 1941 and 1 and 5 Jan 1942' }
    - id: s84
      kind: remove
      on: gbii
      items:
        - TB.3
    - id: s85
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (11 Gd, 12 Gd)
    - id: s86
      on: eatg
      items:
        - 2x Pe.2
    - id: s87
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 14-4-3 Gd Inf Div (2 Gd)
  8:
    - id: s88
      on: gbii
      items:
        - 12-2-2 Inf Div (49, 212, 240)
        - 11-1-1 Inf Div (369, 381)
        - 7-3-6 Tank Bde (81)
        - 4-2-2 Inf Bde (31, 51)
        - 4-3-2 Inf Bde (39)
        - 3-2-2 Inf Rgt (457, 653)
        - Po.2
    - id: s89
      on: gbii
      ask: { kind: optional, rule: GBII 3.8e }
      items:
        - 1-5-3 Commando Co (16, 17, 18)
    - id: s90
      on: eatg
      items:
        - 12-2-2 Inf Div (41)
        - 11-1-1 Inf Div (253, 277)
    - id: s91
      on: cb
      items:
        - 7-3-6 Tank Bde (52)
    - id: s92
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 3 Gd Cav Corps (5 Gd, 6 Gd, 32 Cav Div)
        - 6-2-5 Tank Bde (121)
    - id: s93
      kind: transfer
      from: cb
      to: eatg
      items:
        - 5-1-5 Tank Bde (140)
  12:
    - id: s94
      on: gbii
      items:
        - 6-2-5 Tank Bde (83)
        - 4-2-2 Inf Bde (42)
        - 4-3-2 Inf Bde (48)
        - 6-0-rr Rail Arty Rgt
        - Po.2
    - id: s95
      kind: remove
      on: gbii
      items:
        - 6-2-4 Mtn Cav Div (18)
        - 7-3-4 Mtn Cav Div (21)
        - 7-3-4 Cav Div (24, 52, 83)
        - 6-2-4 Cav Div (55)
        - 4-2-3 Dismtd Cav Div (82)
    - id: s96
      on: eatg
      items:
        - 7-3-6 Mech Bde (21)
        - (5)-1-1 UR Bde (Moscow)
  15:
    - id: s97
      on: gbii
      items:
        - 4-2-2 Inf Bde (54)
        - 8 Cav Corps (21 Mtn Cav Div, 52 Cav Div, 55 Cav Div)
        - 11 Cav Corps (18 Mtn Cav Div, 24 Cav Div, 82 Dismtd Cav Div)
    - id: s98
      on: eatg
      items:
        - 1 Cav Corps (35, 56, 66 Cav Div)
  19:
    # Removals come first, as a counter or formation both leaves and arrives.
    - id: s100
      kind: remove
      on: gbii
      items:
        - 11-1-1 Militia Div (2 Mos, 4 Mos, 5 Mos)
    - id: s102
      kind: remove
      on: eatg
      items:
        - 6 Cav Corps (30 Cav Div)
        - 8-4-8 Tank Bde (132)
    - id: s99
      on: gbii
      items:
        - 12-2-2 Inf Div (158)
        - 11-1-1 Inf Div (135)
        - 4-2-3 NKVD Inf Bde (3)
    - id: s101
      on: eatg
      items:
        - 5 Cav Corps (30, 34, 60 Cav Div)
        - 6 Cav Corps (49 Cav Div)
        - 8-4-8 Gd Tank Bde (4 Gd)
    - id: s103
      on: cb
      items:
        - 5-1-5 Tank Bde (39)
        - 4-2-6 MC Rgt (13)
  22:
    - id: s104
      on: gbii
      items:
        - 7 Cav Corps (11, 83, 91 Cav Div)
        - Po.2
    - id: s105
      kind: remove
      on: gbii
      items:
        - 11-1-1 Militia Div (3 Mos)
    - id: s106
      on: cb
      items:
        - (2)-4-3 NKVD Bdr Rgt (23, 24)
    - id: s107
      kind: remove
      on: cb
      items:
        - 7-3-4 Militia Cav Div (1 Kras)
  26:
    - id: s108
      on: gbii
      items:
        - 11-1-1 Inf Div (146)
        - (5)-1-1 UR Bde (153, 156, 157)
    - id: s109
      kind: exchange
      on: eatg
      place: Guards
      in:
        - 14-4-3 Gd Inf Div (14 Gd)
    - id: s110
      kind: remove
      on: eatg
      items:
        - 8-4-5 Militia Cav Div (Stalingrad)
    - id: s111
      kind: remove
      on: cb
      items:
        - 8-4-5 Militia Cav Div (Rostov)
  29:
    - id: s112
      on: eatg
      items:
        - 7-3-6 Gd Tank Bde (5 Gd)
    - id: s113
      kind: remove
      on: eatg
      items:
        - 7-3-6 Tank Bde (142)
    - id: s114
      on: cb
      items:
        - 12-2-2 Inf Div (109)
