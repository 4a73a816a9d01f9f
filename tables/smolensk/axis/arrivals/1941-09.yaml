source: One fan transcription (VANs135/smolensk)
confidence: single-source

# Campaigns store the ids, and each counter's place in its entry. Add a counter only at the end.
month: '1941-09'
days:
  1:
    - id: a33
      place: Entry F
      note: PJ Bn (611) is returning.
      items:
        - 2-4-6 PJ Bn (611)
