source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

title: Rhine rolls (1.8, 1.10)
corner: Two dice, for
columns:                                       [Fails, Succeeds]
rows:
  'Bridge Check marker: the bridge is blown':  [2-4,   5-12]
  'Optional check (5.6): the bridge is blown': [2,     3-12]
  Emplace pontoon:                             [2-7,   8-12]
  Repair bridge:                               [2-7,   8-12]
  Upgrade pontoon to bridge:                   [2-7,   8-12]
notes:
  - A 12 on the optional check is no success if a Bridge Check marker was spent.
