source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

kind: supply
title: Soviet supply
when: { notIn: ['8', '9'] }
dice: 2d6
modifiers:
  - { year: 1944, value: 1 }
columns: [SP]
rows:
  2-3:   [14]
  4-5:   [16]
  6-7:   [18]
  8-10:  [20]
  11-12: [22]
notes: [Every Front HQ must get 2 SP (3.1b).]
