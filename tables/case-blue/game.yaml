source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed

id: case-blue
name: Case Blue / Guderian's Blitzkrieg II

calendar:
  first: '1941-10-01'
  last: '1943-05-29'
  days: [1, 5, 8, 12, 15, 19, 22, 26, 29] # A month without such a day has no such turn.

zones:
  - { id: north, name: North }
  - { id: south, name: South }

# North to south. Where the EatG and CB maps overlap, the weather is North's.
mapSets:
  - { id: gbii, name: GBII, title: Guderian's Blitzkrieg II, zone: north, aliases: [GB2] }
  - { id: eatg, name: EatG, title: Enemy at the Gates,       zone: north, aliases: [] }
  - { id: cb,   name: CB,   title: Case Blue,                zone: south, aliases: [] }

# The usual starts. The scenario cards were not seen, so set-up asks the player to check the maps.
starts:
  - { first: '1941-10-01', name: Full game, maps: [gbii, eatg, cb] }
  - { first: '1942-06-05', name: North,     maps: [gbii] }
  - { first: '1942-06-05', name: South,     maps: [eatg, cb] }
  - { first: '1942-06-29', name: North,     maps: [gbii] }
  - { first: '1942-06-29', name: South,     maps: [eatg, cb] }
  - { first: '1942-07-08', name: North,     maps: [gbii] }
  - { first: '1942-07-08', name: South,     maps: [eatg, cb] }
  - { first: '1942-07-26', name: CB,        maps: [cb] }
  - { first: '1942-11-19', name: GBII,      maps: [gbii] }
  - { first: '1942-11-19', name: EatG,      maps: [eatg] }
  - { first: '1942-11-19', name: CB,        maps: [cb] }
  - { first: '1943-01-29', name: GBII,      maps: [gbii] }
  - { first: '1943-01-29', name: EatG,      maps: [eatg] }
  - { first: '1943-01-29', name: CB,        maps: [cb] }
