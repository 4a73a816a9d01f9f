source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: supply
for: Commonwealth
title: Commonwealth supply
dice: 2d6
columns: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13+]
rows:
  2-3:   [0, 1, 1, 1, 2, 2, 3, 3, 3,  4,  4,  5]
  4-5:   [1, 2, 2, 2, 3, 3, 4, 4, 5,  6,  6,  7]
  6-8:   [2, 2, 3, 3, 3, 4, 4, 5, 6,  7,  7,  8]
  9-10:  [2, 3, 3, 4, 4, 4, 5, 5, 6,  7,  8,  9]
  11-12: [2, 3, 4, 4, 4, 5, 5, 6, 7,  8,  9,  10]

status:
  source: One fan transcription (cashzero/ocsEngine)
  confidence: single-source
  columns: [5 Sep 44,   15 Oct 44,  19 Nov 44]
  from:    [1944-09-05, 1944-10-15, 1944-11-19]
  rows:
    map:   [6,          7,          8]
  negativeFirst: true
  events: true
  shifts:
    - { fact: antwerpen, unless: antwerpen-both, value: 1 }
    - { fact: antwerpen-both, value: 2 }
    - { fact: rotterdam, value: 1 }
    - { fact: amsterdam, value: 1 }
    - { fact: north-flank, value: -2 }
    - { ground: mud, value: -2 }
    - { ground: snow, value: -1 }

notes:
  - In a second transcription the status rises on 15 September and 22 November. Check your chart.
