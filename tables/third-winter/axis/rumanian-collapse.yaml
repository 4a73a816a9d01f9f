source: One fan transcription (VANs135/OCS_EASTERN)
confidence: single-source

kind: extra
name: Rumanian collapse
title: Rumanian collapse (2.5b)
when: { fact: iasi, until: [1-3] }
dice: 1d6
columns: [Result]
rows:
  1-3:   [All Rumanians leave]
  4-6:   [Roll again next turn]
