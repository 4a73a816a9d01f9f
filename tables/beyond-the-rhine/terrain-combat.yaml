source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

# [ ] is for the attacker alone, * is road only, and ot is "use the other terrain".
# ** is road only for a unit whose movement cost is P, and a dash is no attack.
columns:                          [Combat Line,     Armor,     Mech,      Other]
rows:
  Open:                           [Open,            '[x2]',    '[x2]',    x1]
  Hills:                          [Close,           x1,        x1,        x1]
  Woods:                          [Close,           x1,        x1,        x1]
  Heavy Woods:                    [Very Close,      x1/2,      x1,        x1]
  Polder or Swamp:                [Very Close,      x1/2**,    x1/2**,    x1]
  Mountain:                       [Extremely Close, x1/3*,     '[x1/2]*', x1]
  Village:                        [Close,           x1,        x1,        x1]
  Minor City:                     [Very Close,      x1/2,      '[x1/2]',  x1]
  Major City:                     [Extremely Close, x1/3,      '[x1/2]',  x1]
  Minor River or Canal (Dry/Mud): [ot,              '[x1/2]',  '[x1/2]',  '[x1/2]']
  Minor River or Canal (Snow):    [ot,              '[x1/2]',  '[x1/2]',  x1]
  Major River or Canal:           [ot,              '[x1/4]*', '[x1/3]',  '[x1/2]']
  Rhine River:                    [ot,              '[x1/4]*', '[x1/3]*', '[x1/2]*']
  Rhine ferry/blown bridge:       [ot,              '-',       '-',       '[x1/4]']
  Blocked (sea/lake/estuary):     [ot,              '[x1/4]*', '[x1/4]*', '[x1/4]*']
  West Wall:                      [Close,           x1,        x1,        x1]
