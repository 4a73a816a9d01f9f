source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

kind: supply
title: Axis supply
when: { notIn: ['8', '9'] }
dice: 2d6
columns: [Cities, Airbase/HQ]
rows:
  2-3:   [5,      8]
  4-5:   [5,      9]
  6-8:   [5,      10]
  9-10:  [5,      11]
  11-12: [5,      12]
notes: [No Army HQ takes more than 3 SP (2.3b).]
