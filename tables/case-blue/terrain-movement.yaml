source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), Terrain Effects on Movement
confidence: printed

# A cell is movement points, "+n" for a hexside, All, P (prohibited), ne (no effect) or NA (cannot occur).
# "8—3" holds a cost for each of `sides`, in their order.
columns: [Normal Track, Normal Truck, Normal Leg, Lt Mud Track, Lt Mud Truck, Lt Mud Leg, Mud Track, Mud Truck, Mud Leg]
rows:
  Open or Dry Lake:         [1,     1,     1,     3,     8,     2,     8—3,    All,   3]
  Secondary Road:           [1/2,   1/2,   1/2,   1,     2,     1,     3—1,    4,     2]
  Track:                    [1,     1,     1,     1,     4,     1,     6—2,    8,     2]
  Railroad:                 [1,     1,     1,     1,     4,     1,     6—2,    8,     2]
  Light Woods:              [2,     3,     1,     6,     All,   2,     All—6,  All,   4]
  Heavy Woods:              [3,     4,     2,     All,   All,   2,     P—All,  P,     4]
  Minor River:              ['+3',  '+5',  '+1',  '+3',  '+5',  '+1',  '+3',   P,     '+1']
  Major River:              [P,     P,     All,   P,     P,     All,   P,      P,     All]
  Volga-Class River:        [P,     P,     P,     P,     P,     P,     P,      P,     P]
  Ice-Pak Volga-Class:      [P,     P,     P,     NA,    NA,    NA,    NA,     NA,    NA]
  Hills:                    [1,     2,     1,     2,     6,     1,     6—2,    All,   2]
  Rough:                    [3,     5,     2,     4,     6,     2,     All—6,  All,   3]
  Mountain:                 [P,     P,     All,   P,     P,     All,   P,      P,     All]
  Swamp:                    [P,     P,     3,     P,     P,     4,     P,      P,     6]
  Lake:                     [P,     P,     P,     P,     P,     P,     P,      P,     P]
  Frozen Lake:              [P,     1,     1,     NA,    NA,    NA,    NA,     NA,    NA]
  Frozen Kerch Strait:      [P,     1,     1,     NA,    NA,    NA,    NA,     NA,    NA]
  Frozen Swamp:             [5,     6,     3,     NA,    NA,    NA,    NA,     NA,    NA]
  Frozen Volga-Class River: [P,     P,     All,   NA,    NA,    NA,    NA,     NA,    NA]
  Frozen Major River:       ['+4',  '+6',  '+2',  NA,    NA,    NA,    NA,     NA,    NA]
  Frozen Minor River:       ['+2',  '+3',  ne,    NA,    NA,    NA,    NA,     NA,    NA]

# In the order of the columns above. Each ground of the weather table names its block.
blocks:
  - { id: normal, name: Normal }
  - { id: lt-mud, name: Lt Mud }
  - { id: mud,    name: Mud }

# Whose tracked units pay the cost before the dash, and whose the cost after it.
sides:
  - { id: axis,   name: German, aliases: [Axis] }
  - { id: soviet, name: Soviet, aliases: [Russian] }
splitReadings: [31]

# Supply draw, throw and extenders count on this block in any weather, with the frozen rows of the day.
supply: { block: normal, readings: [38] }

notes:
  split:
    term: Tracks in mud
    text: German and Soviet tracked units differ. The print has both costs in that order, with a dash between. Allies count with their side.
  stuck:
    term: Stuck trucks
    text: A truck in terrain that the weather has made P stays there unharmed, and can still load and unload. It is destroyed if forced to move.
  unlisted: { term: Not listed, text: A village or city costs what the other terrain of its hex does. }
