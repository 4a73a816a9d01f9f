source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-07'
days:
  12:
    - id: a1
      place: Entry K
      note: One Inf Div of these lacks a step. Transport points arrive loaded.
      items:
        - 5 Corps HQ
        - 20-4-3 Inf Div (5, 35)
        - 7-5-7 Flm Pz Bn (101)
        - 2-4-8 PJ Bn (643)
        - 3-5-10 PJ Co (1-8)
        - 3 Truck Points
        - 3 Wagon Points
    - id: a2
      place: Entry I or J
      note: Two of these Inf Divs lack a step each. Transport points arrive loaded.
      items:
        - 9 Corps HQ
        - 12 Corps HQ
        - 20-4-3 Inf Div (17, 31, 34, 137, 263, 292)
        - 5-5-3 MG Bn (5)
        - 7-5-7 Flm Pz Bn (100)
        - 2-4-6 PJ Bn (611)
        - 2-3-8 PJ Bn (529)
        - 5-5-8 AG Bn (192, 203, 226)
        - 5-3-8 AG Bn (201)
        - 18-2-3 Werfer Bn (6, 8, 105)
        - 1 Truck Point
        - 2 Wagon Points
    - id: a3
      place: Entry G or H
      note: Transport points arrive loaded.
      items:
        - 20-4-3 Inf Div (255 less one step)
        - 3-5-8 Aufk Bn (Lehr)
        - 2-4-8 PJ Bn (521)
        - 1 Truck Point
        - 2 Wagon Points
    - id: a4
      kind: remove
      items:
        - Ju.87b
  15:
    - id: a5
      place: Entry K
      note: Transport points arrive loaded.
      items:
        - 30-2-3 Werfer Rgt (51)
        - 2x 26-2-2 Arty Grp
        - 3 Truck Points
    - id: a6
      place: Entry I or J
      note: One Inf Div of these lacks a step. Transport points arrive loaded.
      items:
        - 7 Corps HQ
        - 20-4-3 Inf Div (28, 258, 268)
        - 5-5-8 AG Bn (184)
        - '(2)-3-3 PJ Bn (654)'
        - 30-2-3 Werfer Rgt (53)
        - 2x 26-2-2 Arty Grp
        - 2 Truck Points
    - id: a7
      place: Entry G or H
      note: Transport points arrive loaded.
      items:
        - 53 Corps HQ
        - 2x 26-2-2 Arty Grp
        - 2 Truck Points
    - id: a8
      place: Entry F
      items:
        - 1 Cav Div (I-1 Cav, II-1 Cav, I-2 Cav, II-2 Cav, 1 BC)
    - id: a9
      kind: remove
      items:
        - Hs.123
        - He.111
        - Ju.87b
  19:
    - id: a10
      place: Entry K or L
      note: Transport points arrive loaded.
      items:
        - 57 Mtr Corps HQ
        - 19 Pz Div (I-27 Pz, II-27 Pz, 19 Krd, 73 Inf, 74 Inf, 19 Arty, F Truck)
        - 18 Mtr Div (38 Krd, 30 Inf, 51 Inf, 18 Arty, F Truck)
        - 20-4-3 Inf Div (129 less one step)
        - 3-3-6 PJ Bn (561)
        - 18-2-3 Werfer Bn (3, 103)
        - 2x 26-2-2 Arty Grp
        - 2 Truck Points
    - id: a11
      place: Entry I or J
      items:
        - 13 Corps HQ
        - 20-5-4 Inf Div (78)
        - 20-4-3 Inf Div (7, 23)
        - 2x 26-2-2 Arty Grp
    - id: a12
      place: Entry G or H
      items:
        - 20-4-3 Inf Div (167 less one step)
    - id: a13
      place: Any air base
      items:
        - 2x He.111
    - id: a14
      place: Dead pile
      deadPile: all
      items:
        - 19 Pz Div (19 Aufk, III-27 Pz)
        - 18 Mtr Div (18 Aufk)
    - id: a15
      place: Any west edge hex
      items:
        - '(1)-2-5 RR Eng Bn (I-2, II-2)'
  22:
    - id: a16
      place: Entry K
      items:
        - 20 Corps HQ
        - 20-4-3 Inf Div (6)
        - 5-5-8 AG Bn (210)
        - 26-2-2 Arty Grp
    - id: a17
      place: Entry F
      note: One Inf Div of these lacks a step.
      items:
        - 20-4-3 Inf Div (112, 131)
  26:
    - id: a18
      place: Entry K
      items:
        - 20-4-3 Inf Div (106 less one step)
    - id: a19
      place: Entry I or J
      items:
        - 20-4-3 Inf Div (8, 15)
    - id: a20
      place: Entry G or H
      items:
        - 20-4-3 Inf Div (197 less one step)
  29:
    - id: a21
      place: Entry I or J
      items:
        - 8 Corps HQ
        - 20-4-3 Inf Div (161)
        - 4-3-2 Sec Div (286)
    - id: a22
      kind: remove
      items:
        - '(2)-3-3 PJ Bn (654)'
