source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source
month: '1942-04'

days:
  1:
    - id: s162
      on: gbii
      items:
        - 10-0-1 Inf Div (171)
        - 12-2-2 Inf Div (69)
    - id: s163
      kind: remove
      on: gbii
      items:
        - 4-2-2 Inf Bde (55)
    - id: s164
      on: eatg
      items:
        - 12-2-2 Inf Div (301)
        - 6-2-5 Tank Bde (65, 84)
        - LaGG.3
        - MiG.1
        - MiG.3
        - Pe.2 Gd
        - TB.3
        - IL.2 Gd
        - P.40
    - id: s165
      kind: remove
      on: eatg
      items:
        - I.15
        - 2x Pe.2
    - id: s166
      kind: remove
      on: cb
      items:
        - 17 Cav Corps (10 Cav Div)
        - 2x I.15
    - id: s167
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 12-2-2 Inf Div (91)
  5:
    - id: s168
      on: gbii
      items:
        - 7-3-6 Tank Bde (170)
        - 8-3-3 NKVD Inf Div (7)
        - 26-1-1 Arty Bde
    - id: s169
      on: eatg
      items:
        - 5-1-5 Tank Bde (37, 38)
        - I.16
  8:
    - id: s170
      on: gbii
      items:
        - 12-2-2 Inf Div (42, 55, 200)
        - 4-3-6 Tank Bde (79)
        - 2x 6-0-rr Rail Arty Rgt
    - id: s171
      kind: remove
      on: gbii
      items:
        - 6-2-5 Tank Bde (24, 70)
    - id: s172
      on: cb
      items:
        - 11-1-1 Inf Div (138)
        - 2x Reserve Markers
        - Po.2
    - id: s173
      kind: transfer
      from: cb
      to: gbii
      items:
        - 12-2-2 Inf Div (271)
    - id: s174
      kind: transfer
      from: cb
      to: eatg
      items:
        - 6-2-5 Tank Bde (63)
  12:
    - id: s175
      on: gbii
      items:
        - 7-3-6 Tank Bde (60)
        - 6-2-5 Tank Bde (192)
        - 12-2-2 Inf Div (28)
        - 11-1-1 Inf Div (284)
        - 4-2-2 Inf Bde (132, 157, 161)
    - id: s176
      kind: remove
      on: gbii
      items:
        - 1-2-3 Sep Ski Bn (all)
      note: 'Each ski battalion that survives becomes 1 Pax (GBII 3.5j). Add those to your stock.'
    - id: s177
      on: eatg
      items:
        - 11-1-1 Inf Div (175)
    - id: s178
      kind: remove
      on: eatg
      items:
        - 1-2-3 Sep Ski Bn (all)
      note: 'Each ski battalion that survives becomes 1 Pax (GBII 3.5j). Add those to your stock.'
    - id: s179
      on: cb
      items:
        - 6-2-5 Tank Bde (207)
        - (5)-1-1 UR Bde (151)
  15:
    - id: s180
      on: gbii
      items:
        - 4 Tank Corps (45, 47, 102 Tank Bde, 4 Mtrd Inf Bde)
        - 4-3-2 Inf Bde (150)
        - 4-2-2 Inf Bde (144, 145, 146, 147)
        - 26-1-1 Arty Bde
        - Pe.2
  19:
    - id: s181
      on: gbii
      items:
        - 4-2-2 Inf Bde (116, 131, 153)
        - 7-3-6 Tank Bde (202)
        - 5 Tank Corps (24, 41, 70 Tank Bde, 5 Mtrd Inf Bde)
    - id: s182
      kind: exchange
      on: gbii
      place: Guards
      in:
        - 13-3-3 Gd Inf Div (26 Gd)
        - 12-3-5 Gd Inf Div (3 Gd m)
        - 6-4-3 Gd Inf Bde (3 Gd, 4 Gd)
        - 8-4-8 Gd Tank Bde (6 Gd)
    - id: s183
      kind: remove
      on: gbii
      items:
        - 6-2-5 Tank Bde (26)
        - 8-4-8 Gd Tank Bde (1 Gd)
    - id: s184
      on: eatg
      items:
        - 21 Tank Corps (64, 198, 199 Tank Bde, 21 Mtrd Inf Bde)
        - 22 Tank Corps (3, 13, 36 Tank Bde)
        - (2)-4-3 NKVD Bdr Rgt (91)
      warnings:
        - { code: oddity, counters: 4, detail: '14 Tank Corps has this brigade too, from 5 Jun 1942' }
    - id: s185
      kind: remove
      on: eatg
      items:
        - 6-2-5 Tank Bde (3, 64)
    - id: s186
      kind: transfer
      from: gbii
      to: eatg
      items:
        - 6-2-5 Tank Bde (148)
        - 12-2-2 Inf Div (45)
  22:
    - id: s187
      on: gbii
      items:
        - 2 Tank Corps (26, 27, 148 Tank Bde, 2 Mtrd Inf Bde)
        - 7-3-6 Tank Bde (201)
        - 4-2-2 Inf Bde (123, 136)
        - 26-1-1 Arty Bde
    - id: s188
      on: eatg
      items:
        - 11-1-1 Inf Div (266)
        - 24 Tank Corps (4 Gd, 54 Tank Bde, 24 Mtrd Inf Bde)
    - id: s189
      kind: remove
      on: eatg
      items:
        - 8-4-8 Gd Tank Bde (4 Gd)
        - 7-3-6 Tank Bde (54)
  26:
    - id: s190
      on: gbii
      items:
        - 48 Army HQ
        - 1 Tank Corps (1 Gd, 49, 89 Tank Bde, 1 Mtrd Inf Bde)
        - 3 Tank Corps (50, 51, 103 Tank Bde, 3 Mtrd Inf Bde)
    - id: s191
      kind: remove
      on: gbii
      items:
        - 6-2-5 Tank Bde (23)
    - id: s192
      on: eatg
      items:
        - 23 Tank Corps (6, 130, 131 Tank Bde, 23 Mtrd Inf Bde)
      warnings:
        - { code: oddity, counters: 1, detail: 'the loose brigade of this number is removed from CB, not EatG' }
        - { code: oddity, counters: 2, detail: 'this number joins 23 Tank Corps on 26 Apr 1942, leaves loose and joins 24 Tank Corps on 8 Jun, and leaves 23 Tank Corps on 1 Jul' }
    - id: s193
      kind: remove
      on: eatg
      items:
        - 6-2-5 Tank Bde (131)
    - id: s194
      kind: remove
      on: cb
      items:
        - 6-2-5 Tank Bde (6)
      warnings:
        - { code: oddity, counters: 1, detail: 'this number joins 23 Tank Corps on EatG today' }
    - id: s195
      kind: transfer
      from: gbii
      to: cb
      items:
        - 12-2-2 Inf Div (271)
  29:
    - id: s196
      on: gbii
      items:
        - 11-1-1 Inf Div (88)
        - 4-2-2 Inf Bde (104)
