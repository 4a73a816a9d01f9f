source: One fan transcription (VANs135/smolensk)
confidence: single-source

kind: extra
name: special repls
title: Axis special repls (1.6c)
when: { to: '1941-08-15' }
dice: 1d6
columns: [Result]
rows:
  1-4:   [Supply Cache]
  5-6:   [Aufk/Krd battalion]
awards:
  Aufk/Krd battalion: { use: Take it from the dead pile. With none there it is lost. }
