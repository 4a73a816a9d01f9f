source: One fan transcription (VANs135/OCS_EASTERN)
confidence: single-source

kind: extra
name: panzer losses
title: Panzer losses (2.4c)
when: { to: '1943-10-01' }
dice: 2d6
columns: [Result]
rows:
  2-6:   [None]
  7-12:  [One yellow-symbol armor step]
