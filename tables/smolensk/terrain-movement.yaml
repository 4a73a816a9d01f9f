source: One fan transcription (VANs135/smolensk)
confidence: single-source

# A cell is movement points, "+n" for a hexside, All, P (prohibited), ne (no effect) or ot (use the other terrain).
columns:          [Track, Truck, Leg]
rows:
  Open:           [1,     1,     1]
  Woods:          [2,     3,     1]
  Forest:         [3,     4,     2]
  Swamp:          [P,     P,     3]
  Village:        [ot,    ot,    ot]
  Minor City:     [ot,    ot,    ot]
  Major City:     [ot,    ot,    ot]
  Secondary Road: [1/2,   1/2,   1/2]
  Track:          [1,     1,     1]
  Railroad:       [1,     1,     1]
  Minor River:    ['+3',  '+5',  '+1']
  Major River:    [P,     P,     All]
  Lake/Blocked:   [P,     P,     P]
