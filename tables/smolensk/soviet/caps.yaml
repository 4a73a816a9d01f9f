source: One fan transcription (VANs135/smolensk)
confidence: single-source

title: Soviet rail cap
columns: [8-15 Jul,   19 Jul+]
from:    [1941-07-08, 1941-07-19]
rows:
  map:   [2,          3]
