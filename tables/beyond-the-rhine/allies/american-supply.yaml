source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

kind: supply
for: American
title: American supply
dice: 2d6
columns: [2, 3, 4, 5, 6, 7, 8,  9,  10, 11, 12, 13+]
rows:
  2-3:   [1, 2, 2, 3, 4, 4, 5,  5,  6,  7,  8,  9]
  4-5:   [2, 3, 3, 4, 5, 5, 6,  6,  7,  8,  10, 11]
  6-8:   [3, 4, 5, 6, 7, 8, 8,  9,  10, 11, 12, 13]
  9-10:  [3, 5, 6, 6, 7, 8, 9,  9,  10, 11, 12, 14]
  11-12: [4, 5, 6, 7, 8, 9, 10, 10, 11, 12, 14, 15]

status:
  source: One fan transcription (cashzero/ocsEngine)
  confidence: single-source
  columns: [5 Sep 44,   8 Sep 44,   15 Sep 44,  26 Sep 44,  8 Oct 44,   26 Oct 44]
  from:    [1944-09-05, 1944-09-08, 1944-09-15, 1944-09-26, 1944-10-08, 1944-10-26]
  rows:
    map:   [5,          6,          7,          8,          9,          10]
  negativeFirst: true
  events: true
  shifts:
    - { fact: antwerpen, unless: antwerpen-both, value: 1 }
    - { fact: antwerpen-both, value: 2 }
    - { fact: rotterdam, value: 1 }
    - { fact: amsterdam, value: 1 }
    - { fact: alpine-redoubt, value: -2 }
    - { ground: mud, value: -2 }
    - { ground: snow, value: -1 }

notes:
  - In a second transcription the status rises to 8, 9 and 10 on 29 September, 12 October and 29 October. Check your chart.
