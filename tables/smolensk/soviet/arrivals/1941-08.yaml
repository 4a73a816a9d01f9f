source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-08'
days:
  1:
    - id: s20
      place: Entry B or C
      items:
        - 18-1-3 Tk Div (109)
        - 13-3-3 Mtn Inf Div (194)
        - 4-3-6 MC Rgt (9)
    - id: s21
      place: Entry D
      note: Transport points arrive loaded.
      items:
        - 3 Army HQ
        - 5-4-4 Abn Bde (214)
        - 8-1-5 Tk Rgt (18)
        - 4-3-6 MC Rgt (20)
        - '(5)-1-1 UR Bde (68)'
        - 26-1-1 Arty Bde
        - 1 Wagon Point
    - id: s22
      place: Any air base
      items:
        - Yak.1
        - 2x IL.2
  5:
    - id: s23
      items:
        - 1x Reserve Marker
    - id: s24
      place: Entry B or C
      note: Transport points arrive loaded.
      items:
        - 32 Army HQ
        - 49 Army HQ
        - 11-1-1 Inf Div (309)
        - 12-2-2 Militia Div (7M less one step)
        - 11-1-1 Militia Div (2M)
        - 11-1-1 Militia Div (8M less one step, 18M less one step)
        - 10-0-1 Militia Div (13M less one step)
        - '(2)-2-2 Alarm AT Rgt'
        - 2x 26-1-1 Arty Bde
        - 1 Wagon Point
        - 2 Truck Points
    - id: s25
      place: Entry D
      items:
        - 12-2-2 Inf Div (269)
        - 11-1-1 Inf Div (280, 282)
  8:
    - id: s26
      place: Entry A
      items:
        - 6-1-4 Cav Div (45)
    - id: s27
      place: Entry D
      items:
        - 33 Army HQ
        - 12-2-2 Militia Div (1M)
        - 12-2-2 Militia Div (17M less one step)
        - 11-1-1 Militia Div (5M)
        - 10-0-1 Militia Div (9M less one step, 21M less one step)
        - 26-1-1 Arty Bde
  15:
    - id: s28
      place: Entry A
      items:
        - 11-1-1 Inf Div (303)
    - id: s29
      place: Entry D or E
      items:
        - 12-2-2 Inf Div (211, 278, 279)
  19:
    - id: s30
      kind: remove
      items:
        - 3 Army HQ
        - 4 Army HQ
        - 13 Army HQ
        - 21 Army HQ
        - 20-1-3 Tk Div (13)
        - 18-1-3 Tk Div (50)
        - 14-1-3 Tk Div (55)
        - 8-1-5 Tk Rgt (18)
        - 6-2-3 Inf Div (219)
        - 13-3-3 Inf Div (127)
        - 12-2-2 Inf Div (17, 24, 42, 49, 55, 102, 117, 137, 148, 151, 154, 160, 167, 172, 269)
        - 11-1-1 Inf Div (18, 121, 132, 143, 155, 187, 280, 282)
        - 5-4-4 Abn Bde (8, 214)
        - 5-3-3 Abn Bde (7)
        - 4-3-6 MC Rgt (12)
        - 7-3-4 Cav Div (21 Mtn, 52)
        - 6-2-4 Cav Div (32, 47)
        - 2-1-4 Cav Div (43)
        - 6x 26-1-1 Arty Bde
        - 2 Truck Points
        - 4 Wagon Points
  22:
    - id: s31
      place: Any air base
      items:
        - 2x IL.2
