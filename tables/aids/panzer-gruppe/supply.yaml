source: Panzer Gruppe playsheet (09.02.08), Logistics and Reorganisation
confidence: printed

# A unit's state after its first, second and third day without supply.
endurance:
  poor:    [isolated]
  average: [low, isolated]
  good:    [supplied, low, isolated]

# SP that a successful reorganisation brings back.
recovery: 1
