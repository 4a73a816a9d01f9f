source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed

id: case-blue
name: Case Blue / Guderian's Blitzkrieg II
aliases: [Case Blue, Guderian's Blitzkrieg II]
checked: >-
  The Axis tables follow the text of the revised Axis Booklet; the printed page and the errata were not seen.
  The Soviet tables and order of arrival come from one transcription that could not be checked. The Russian
  booklet's notes were not seen, so transfers and partial map sets follow the Axis ones.
lacks: [the Soviet rail and sea caps, the scenario cards, the dates of scenarios 6.1 and 6.2]
credits: >-
  By The Gamers, published by Multi-Man Publishing. The Soviet figures are from the fan transcription
  theresia0168/ocs-assistant, and the GBII rules from the translation in Pig9013/wargame-translation.

sides: [axis, soviet]
keep: [axis]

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

# The readings on which a campaign may differ.
options:
  - { id: one-weather-roll,    reading: 1,  on: One weather roll for both zones, off: North and South each roll their own. }
  - { id: reroll-lost-repls,   reading: 12, on: Roll again for repls sent off the table, off: Such a point is lost. }
  - { id: partial-takes-repls, reading: 13, on: Partial map sets take repls, off: A point sent to a partial set is lost. }
  - { id: allocate-core-only,  reading: 15, on: 'Allocate only air, Pax and Eq', off: Truck and Emergency points take a die too. }
  - { id: allocate-losses,     reading: 16, on: Allocate truck losses too, off: 'They apply in full, with no die.' }
  - { id: other-supply-row,    reading: 22, on: 'Supply row 2-3 ends 10, 11, 12', off: 'It ends 11, 12, 13. Check your booklet.' }
  - { id: partial-focus,       reading: 25, on: A Schwerpunkt on a partial set counts for supply, off: It gives no bonus there. }

# The usual starts, under the rulebook's numbers. The scenario cards were not seen, so set-up asks the player to check the maps.
scenarios:
  - { id: full,   first: '1941-10-01', name: Full game }
  - id: '5.3'
    name: The Northern Pincers (GBII)
    first: '1941-10-01'
    last: '1941-11-15'
    maps: [gbii]
    setsUpFirst: soviet
    firstPlayer: axis
    weather: { ground: dry, flight: normal }
    counts:
      axis: { reserve markers: 12 }
      soviet: { reserve markers: 0, Tree Bark Soup: 5 }
    starts:
      axis: { rail: { gbii: 5 } }
      soviet: { rail: { gbii: 5 } }
    notes: [The Axis needs 23 VP. This scenario's figures are from one transcription.]
  - { id: '7.1',  first: '1941-10-01', name: North, maps: [gbii] }
  - { id: '7.2',  first: '1941-10-01', name: South, maps: [eatg, cb] }
  - { id: '7.3',  first: '1942-06-05', name: North, maps: [gbii] }
  - { id: '7.4',  first: '1942-06-05', name: South, maps: [eatg, cb] }
  - { id: '7.5',  first: '1942-06-29', name: North, maps: [gbii] }
  - { id: '7.6',  first: '1942-06-29', name: South, maps: [eatg, cb] }
  - { id: '7.7',  first: '1942-07-08', name: North, maps: [gbii] }
  - { id: '7.8',  first: '1942-07-08', name: South, maps: [eatg, cb] }
  - { id: '7.9',  first: '1942-07-26', name: Case Blue, maps: [cb] }
  # These three open with a Massive Assault, on which the Soviets choose the flight (GBII 3.1).
  - { id: '7.10', first: '1942-11-19', name: GBII,  maps: [gbii], weather: { flight: normal, chosenBy: soviet } }
  - { id: '7.11', first: '1942-11-19', name: EatG,  maps: [eatg], weather: { flight: normal, chosenBy: soviet } }
  - { id: '7.12', first: '1942-11-19', name: Case Blue, maps: [cb], weather: { flight: normal, chosenBy: soviet } }
  - { id: '7.13', first: '1943-01-29', name: GBII,  maps: [gbii] }
  - { id: '7.14', first: '1943-01-29', name: EatG,  maps: [eatg] }
  - { id: '7.15', first: '1943-01-29', name: Case Blue, maps: [cb] }
