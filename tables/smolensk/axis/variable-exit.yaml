source: One fan transcription (VANs135/smolensk)
confidence: single-source

kind: extra
name: variable exit
title: Axis variable exit (3.3c)
when: { from: '1941-08-19', until: [1, 6] }
dice: 1d6
columns: [Result]
rows:
  1:     [Remove SS Reich (all)]
  2-5:   [Roll again next turn]
  6:     [Remove 14 Mtr (all)]
notes: [Roll in the Axis Reinforcement Phase.]
