source: One fan transcription (VANs135/smolensk)
confidence: single-source

# [ ] is for the attacker alone, and ot is "use the other terrain".
# ** is road only for a unit whose movement cost is P. The source has one such star for a whole row.
columns:          [Combat Line,     Armor,      Mech,       Other]
rows:
  Open:           [Open,            '[x2]',     '[x2]',     x1]
  Woods:          [Close,           x1,         x1,         x1]
  Forest:         [Close,           x1/2,       x1,         x1]
  Swamp:          [Very Close,      '[x1/2]**', '[x1/2]**', '[x1]']
  Village:        [Close,           x1,         x1,         x1]
  Minor City:     [Very Close,      x1/2,       '[x1/2]',   x1]
  Major City:     [Extremely Close, x1/3,       '[x1/2]',   x1]
  Secondary Road: [ot,              ot,         ot,         ot]
  Track:          [ot,              ot,         ot,         ot]
  Railroad:       [ot,              ot,         ot,         ot]
  Minor River:    [ot,              '[x1/2]',   '[x1/2]',   '[x1/2]']
  Major River:    [ot,              '[x1/4]**', '[x1/3]**', '[x1/2]']
  Lake/Blocked:   [ot,              '[x1/4]**', '[x1/4]**', '[x1/4]**']
