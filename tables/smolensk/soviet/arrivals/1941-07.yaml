source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-07'
days:
  8:
    - id: s1
      place: Entry D or E
      note: These are not among the markers that the scenario starts with.
      items:
        - 3x Reserve Markers
  12:
    - id: s2
      place: Within 3 of 60.34
      note: '30 Army HQ: see rule 2.4, slow mobilization. Transport points arrive loaded.'
      items:
        - 30 Army HQ
        - 12-2-2 Inf Div (119, 250, 251)
        - 10-0-1 Inf Div (242)
        - 14-1-3 Tk Div (51 less one step)
        - '(2)-2-2 Alarm AT Rgt'
        - 26-1-1 Arty Bde
        - 1 Wagon Point
    - id: s3
      place: Entry B or C
      note: Transport points arrive loaded.
      items:
        - 12-1-3 Tk Div (101)
        - 12-1-4 Mtr Div (69)
        - 2 Truck Points
    - id: s4
      place: Any air base
      items:
        - MiG.3
        - SB.2
  15:
    - id: s5
      items:
        - 1x Reserve Marker
    - id: s6
      place: Within 3 of 56.20
      note: '24 Army HQ: see rule 2.4, slow mobilization.'
      items:
        - 24 Army HQ
        - 18-1-3 Tk Div (102 less one step)
        - 12-1-4 Mtr Div (103)
        - 12-2-2 Inf Div (19, 91, 107, 248)
        - 11-1-1 Inf Div (133, 166, 178)
        - 11-1-1 Militia Div (4M less one step, 6M less one step)
        - '(2)-2-2 Alarm AT Rgt'
        - 26-1-1 Arty Bde
    - id: s7
      place: Within 3 of 52.09
      note: '28 Army HQ: see rule 2.4, slow mobilization. Transport points arrive loaded.'
      items:
        - 28 Army HQ
        - 18-1-3 Tk Div (104)
        - 12-1-4 Mtr Div (106)
        - 13-3-3 Inf Div (120)
        - 12-2-2 Inf Div (89, 222)
        - 11-1-1 Inf Div (217)
        - 10-0-1 Inf Div (145, 149)
        - 4-3-6 MC Rgt (31)
        - '(2)-2-2 Alarm AT Rgt'
        - 26-1-1 Arty Bde
        - 1 Wagon Point
    - id: s8
      place: Any air base
      items:
        - LaGG.3
        - SB.2
  19:
    - id: s9
      place: North edge, east of 32.xx
      items:
        - 29 Army HQ
        - 11-1-1 Inf Div (243, 252)
        - 7-3-4 Cav Div (50, 53)
        - 4-2-3 NKVD Inf Rgt (1)
        - 26-1-1 Arty Bde
    - id: s10
      place: Any air base
      items:
        - I.16
        - SB.2
        - Yak.4
    - id: s11
      kind: remove
      items:
        - 22 Army HQ
        - 12-2-2 Inf Div (186)
        - 11-1-1 Inf Div (126, 214)
        - 14-1-3 Tk Div (48)
        - 26-1-1 Arty Bde
        - 1 Wagon Point
  22:
    - id: s12
      place: Entry A
      note: Transport points arrive loaded.
      items:
        - 31 Army HQ
        - 18-1-3 Tk Div (110 less one step)
        - 12-2-2 Inf Div (246, 247, 249)
        - 11-1-1 Inf Div (244)
        - 2x 2-1-3 Alarm Tk Bn
        - 26-1-1 Arty Bde
        - 1 Wagon Point
    - id: s13
      place: Entry D or E
      items:
        - 6-2-4 Cav Div (32, 47)
        - 2-1-4 Cav Div (43)
    - id: s14
      place: Any air base
      items:
        - I.16
        - Pe.2
  26:
    - id: s15
      place: Entry D or E
      items:
        - 7-3-4 Cav Div (21 Mtn, 52)
    - id: s16
      place: Any air base
      items:
        - MiG.3
  29:
    - id: s17
      items:
        - 1x Reserve Marker
    - id: s18
      place: Entry B or C
      note: Transport points arrive loaded.
      items:
        - 2 Truck Points
    - id: s19
      place: Entry D
      items:
        - 43 Army HQ
        - 18-1-3 Tk Div (105)
        - 26-1-1 Arty Bde
