source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: supply
title: German supply
dice: 2d6
columns: [1, 2, 3, 4, 5, 6, 7, 8, 9,  10, 11, 12+]
rows:
  2-3:   [1, 2, 2, 3, 4, 5, 6, 7, 8,  9,  10, 10]
  4-5:   [2, 2, 3, 4, 5, 5, 6, 7, 8,  9,  10, 11]
  6-8:   [2, 3, 4, 5, 6, 6, 7, 8, 9,  10, 11, 12]
  9-10:  [2, 3, 4, 6, 7, 7, 8, 9, 10, 11, 12, 13]
  11-12: [3, 4, 5, 7, 7, 8, 9, 9, 10, 11, 12, 13]

status:
  source: One fan transcription (cashzero/ocsEngine)
  confidence: single-source
  columns: [5 Sep 44,   1 Nov 44,   1 Dec 44,   1 Jan 45]
  from:    [1944-09-05, 1944-11-01, 1944-12-01, 1945-01-01]
  rows:
    map:   [9,          8,          9,          8]
  negativeFirst: true
  events: true
  instead: { fact: clarion, value: 6 }
  shifts:
    - { fact: ruhr, value: -1 }
    - { fact: saar, value: -1 }
    - { fact: broadfront, unless: broadfront-ended, value: -1 }
    - { fact: broadfront-ended, value: -1 }
    - { flight: none, value: 1 }
    - { flight: normal, value: -1 }
