source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), Terrain Effects on Combat
confidence: printed

# [ ] is for the attacker alone, * is road only, P is prohibited, and ot is "use the other terrain".
columns:                                      [Combat Line,     Armor,     Mech,      Other]
rows:
  Open or Dry Lake:                           [Open,            '[x2]',    '[x2]',    x1]
  Light Woods:                                [Close,           x1,        x1,        x1]
  Heavy Woods:                                [Close,           x1/2,      x1,        x1]
  Hills:                                      [Close,           x1,        x1,        x1]
  Rough:                                      [Very Close,      '[x1/2]',  '[x1/2]',  x1]
  Mountain:                                   [Extremely Close, x1/3*,     '[x1/2*]', x1]
  Swamp:                                      [Very Close,      x1/2*,     x1/2*,     x1]
  Major City:                                 [Extremely Close, x1/3,      '[x1/2]',  x1]
  Minor City:                                 [Very Close,      x1/2,      '[x1/2]',  x1]
  Village:                                    [Close,           x1,        x1,        x1]
  Major River:                                [ot,              '[x1/4]*', '[x1/3]',  '[x1/2]']
  Minor River:                                [ot,              '[x1/2]',  '[x1/2]',  '[x1/2]']
  Volga-Class River:                          [ot,              P,         P,         P]
  Ice-Pak Volga-Class:                        [ot,              P,         P,         P]
  Lake or Lake Hexside:                       [P,               P,         P,         P]
  Frozen Lake:                                [Open,            P,         '[x1/2]',  '[x1/2]']
  Frozen Kerch Strait:                        [Open,            P,         '[x1/2]',  '[x1/2]']
  Frozen Swamp:                               [Close,           x1/2,      '[x1/2]',  x1]
  Frozen Major River or Frozen Lake Hexside:  [ot,              '[x1/2]',  '[x1/2]',  '[x1/2]']
  Frozen Minor River:                         [ot,              '[x1/2]',  x1,        x1]
  Frozen Volga-Class River:                   [ot,              '[x1/4]',  '[x1/3]',  '[x1/2]']

# What an attack across P terrain gets at a road or a pontoon bridge.
atBridge: '[x1/4]'

notes:
  atBridge: The booklet allows an attack across prohibited terrain at a road or pontoon bridge. A translation of GBII 1.1f forbids it at a bridge over an impassable hex.
  defenders: An NKVD border regiment must be the AR unit, at 0 if alone.
  defenderHit: A defending NKVD border regiment takes the last loss, and its stack pays every option in steps (GBII 3.5i, from a translation).

readings: { roadOnly: [32], brackets: [33], prohibited: [34] }
