source: Rebuilt from the code of one fan project (VANs135/OCS_EASTERN)
confidence: single-source

# [ ] is for the attacker alone, * is road only, and ot is "use the other terrain".
# A dash is no attack, and ? is not in the source. The Volga-class rows are from its digest of the rules.
columns:                             [Combat Line,     Armor,     Mech,      Other]
rows:
  Open:                              [Open,            '[x2]',    '[x2]',    x1]
  Hills:                             [Close,           x1,        x1,        x1]
  Woods:                             [Close,           x1,        x1,        x1]
  Forest:                            [Close,           x1/2,      x1,        x1]
  Rough:                             [Very Close,      '[x1/2]',  '[x1/2]',  x1]
  Mountain:                          [Extremely Close, x1/3,      '[x1/2]',  x1]
  Swamp:                             [Very Close,      x1/2,      x1/2,      x1]
  Village:                           [Close,           x1,        x1,        x1]
  Minor City:                        [Very Close,      x1/2,      '[x1/2]',  x1]
  Major City:                        [Extremely Close, x1/3,      '[x1/2]',  x1]
  Minor River:                       [ot,              '[x1/2]',  '[x1/2]',  '[x1/2]']
  Major River:                       [ot,              '[x1/4]',  '[x1/3]',  '[x1/2]']
  Frozen Minor River:                [ot,              '[x1/2]',  x1,        x1]
  Frozen Major River:                [ot,              '[x1/2]',  '[x1/2]',  '[x1/2]']
  Volga-class River:                 [ot,              '[x1/4]*', '[x1/4]*', '[x1/4]*']
  Iced Volga-class River:            [ot,              '[x1/4]*', '[x1/3]*', '[x1/2]']
  Volga-class ferry or blown bridge: [ot,              '-',       '-',       '[x1/4]']
  Blocked:                           [ot,              '?',       '?',       '?']
