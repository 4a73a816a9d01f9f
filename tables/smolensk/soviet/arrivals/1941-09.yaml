source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-09'
days:
  1:
    - id: s32
      place: Entry B or C
      items:
        - 6-2-5 Tk Bde (121, 129)
        - 5-1-6 Tk Bde (143)
        - 4-2-4 Tk Bn (43, 49, 52, 54, 56, 59, 64, 66, 113, 184, 186)
        - '(5)-1-1 UR Bde (64)'
