source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-08'
days:
  1:
    - id: a23
      kind: remove
      items:
        - 7x Reserve Markers
        - Bf.109e-7
        - 2x Bf.110
        - 2x Do.17z
        - He.111
  5:
    - id: a24
      place: Entry I or J
      items:
        - 5-5-8 AG Bn (189)
    - id: a25
      place: Entry G or H
      items:
        - 7-3-2 Sec Div (221)
    - id: a26
      kind: remove
      items:
        - Bf.109e
        - Ju.52
        - 2x Ju.87b
        - Ju.88
  19:
    - id: a27
      place: Entry F
      items:
        - 20-4-3 Inf Div (162 less 2 steps, 267 less 2 steps)
    - id: a28
      place: Entry K or L
      items:
        - 14 Mtr Div (14 Aufk, 11 Inf, 14 Arty, F Truck)
    - id: a29
      place: Dead pile
      deadPile: all
      items:
        - 14 Mtr Div (54 Krd, 53 Inf)
    - id: a30
      kind: remove
      note: 1 Cav Div leaves with all 9 of its units, though only 5 are listed as arriving. The six Inf Divs must total at least 12 steps. They may leave breakdowns behind.
      items:
        - 24 Mtr Corps HQ
        - 39 Mtr Corps HQ
        - 46 Mtr Corps HQ
        - 47 Mtr Corps HQ
        - 57 Mtr Corps HQ
        - 12 Corps HQ
        - 13 Corps HQ
        - 3 Pz Div (all)
        - 4 Pz Div (all)
        - 12 Pz Div (all)
        - 17 Pz Div (all)
        - 18 Pz Div (all)
        - 19 Pz Div (all)
        - 20 Pz Div (all)
        - 10 Mtr Div (all)
        - 18 Mtr Div (all)
        - 20 Mtr Div (all)
        - 29 Mtr Div (all)
        - 1 Cav Div (all)
        - 20-4-3 Inf Div (17, 31, 34, 112, 131, 167)
        - 3-5-8 Aufk Bn (Lehr)
        - 2-4-8 PJ Bn (521, 643)
        - 2-3-8 PJ Bn (529)
        - 2-4-6 PJ Bn (611)
        - 3-5-10 PJ Co (1-8)
        - 10-5-4 Inf Rgt (IRGD)
        - 7-5-7 Flm Pz Bn (100, 101)
        - 5-5-3 Mtr MG Bn (5)
        - 5-5-8 AG Bn (192, 203, 226)
        - 5-3-8 AG Bn (201)
        - 30-2-3 Werfer Rgt (51, 53)
        - 18-2-3 Werfer Bn (6, 8, 105)
        - 6x 26-2-2 Arty Grp
        - 10 Truck Points
        - 6 Wagon Points
        - 2x Bf.110
        - 2x Ju.87b
  22:
    - id: a31
      place: Entry I or J
      items:
        - 6-2-2 Sec Div (403)
        - 20-4-3 Inf Div (87 less 2 steps)
    - id: a32
      place: Entry F
      items:
        - 20-4-3 Inf Div (252 less 2 steps)
