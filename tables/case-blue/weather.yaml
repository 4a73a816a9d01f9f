source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), Weather Table and Weather Effects
confidence: printed

dice: { ground: 1d6, flight: 1d6 }

# "Auto" needs no die, and "-" cannot happen.
columns:            [Dry,  Lt Mud, Mud,  Lt Frze, Mod Frze, Dp Frze,   Limited, Normal]
rows:
  Jan 1-8:          ['-',  '-',    '-',  '-',     '-',      Auto,      1-3,     4-6]
  Jan 12-19:        ['-',  '-',    '-',  '-',     1-2,      3-6,       1-3,     4-6]
  Jan 22-29:        ['-',  '-',    '-',  1-2,     3-4,      5-6,       1-3,     4-6]
  Feb 1-8:          ['-',  '-',    '-',  1-2,     3-5,      6,         1-3,     4-6]
  Feb 12-19:        ['-',  '-',    '-',  1-3,     4-6,      '-',       1-4,     5-6]
  Feb 22-26:        ['-',  '-',    '-',  1-5,     6,        '-',       1-4,     5-6]
  March 1-8:        ['-',  '-',    '-',  Auto,    '-',      '-',       1-3,     4-6]
  March 12-19:      ['-',  1,      2-3,  4-6,     '-',      '-',       1-3,     4-6]
  March 22-29:      ['-',  1-3,    4-5,  6,       '-',      '-',       1-3,     4-6]
  April 1-8:        ['-',  1-4,    5-6,  '-',     '-',      '-',       1-2,     3-6]
  April 12-19:      [1,    2-4,    5-6,  '-',     '-',      '-',       1-2,     3-6]
  April 22-29:      [1-3,  4-6,    '-',  '-',     '-',      '-',       1-2,     3-6]
  May through Sept: [Auto, '-',    '-',  '-',     '-',      '-',       1,       2-6]
  Oct 1-8:          [Auto, '-',    '-',  '-',     '-',      '-',       1,       2-6]
  Oct 12-19:        [1-4,  5-6,    '-',  '-',     '-',      '-',       1,       2-6]
  Oct 22-29:        [1-2,  3-5,    6,    '-',     '-',      '-',       1-2,     3-6]
  Nov 1-8:          ['-',  1-3,    4,    5-6,     '-',      '-',       1-3,     4-6]
  Nov 12-15:        ['-',  1-2,    3,    4-6,     '-',      '-',       1-3,     4-6]
  Nov 19-29:        ['-',  '-',    '-',  1-4,     5,        6,         1-4,     5-6]
  Dec 1-8:          ['-',  '-',    '-',  1-2,     3-4,      5-6,       1-4,     5-6]
  Dec 12-19:        ['-',  '-',    '-',  1,       2-3,      4-6,       1-4,     5-6]
  Dec 22-29:        ['-',  '-',    '-',  '-',     '-',      Auto,      1-4,     5-6]

readings: [2]
doubt:
  zone: south
  short: The South uses the same dates
  text: Our copy of the table has one date column for both zones. If your booklet gives the South its own dates, the printed page rules.
  readings: [1]

# What the cold can change.
waters:
  - { id: minor-river, name: minor rivers }
  - { id: major-river, name: major rivers }
  - { id: volga-class-river, name: Volga-class rivers }
  - { id: kerch-strait, name: the Kerch Strait }
  - { id: swamp, name: swamps }
  - { id: small-lake, name: small lakes }
  - { id: large-lake, name: large lakes }

# `movement` is the block of the movement table to use.
grounds:
  - { id: dry, name: Dry, movement: normal }
  - { id: lt-mud, name: Lt Mud, aliases: [Light Mud], colour: tan, movement: lt-mud }
  - { id: mud, name: Mud, colour: brown, movement: mud }
  - id: lt-freeze
    name: Lt Freeze
    aliases: [Light Freeze, Lt Frze]
    colour: ice
    movement: normal
    icePak: [volga-class-river]
    readings: [6]
  - id: mod-freeze
    name: Mod Freeze
    aliases: [Moderate Freeze, Mod Frze]
    colour: blue
    movement: normal
    frozen: [minor-river, kerch-strait, swamp, small-lake]
    icePak: [volga-class-river]
    readings: [6, 7]
  - id: deep-freeze
    name: Deep Freeze
    aliases: [Dp Freeze, Dp Frze, Deep Frze]
    colour: navy
    movement: normal
    frozen: [minor-river, major-river, volga-class-river, kerch-strait, swamp, small-lake, large-lake]
    halfRefit: true
    refitReadings: [8]
    readings: [5, 8]

flights:
  - { id: limited, name: Limited, restricted: true, movementOnly: true, effect: Aircraft fly only in their own regular Movement Phase but may still refit. }
  - { id: normal, name: Normal, restricted: false, effect: Aircraft fly in every phase. }

# Each happens once in each zone, on the first turn of `year` with one of its `grounds`.
# With `die`, roll one die for each thing counted; `hits` or less has the effect.
oneTime:
  - id: panje-lt-mud
    name: Panje wagons (first Lt Mud)
    rule: GBII 2.3a
    year: 1941
    grounds: [lt-mud]
    effect: On each map set, count German-held major and minor city hexes from the north-west. Every second one gives a Wagon Point.
    readings: [3]
  - id: panje-mud
    name: Panje wagons (first Mud)
    rule: GBII 2.3a
    year: 1941
    grounds: [mud]
    effect: On each map set, count German-held major and minor city hexes from the north-west. Every second one gives a Wagon Point.
    readings: [3]
  - id: truck-attrition
    name: Truck attrition
    rule: GBII 2.3b
    year: 1941
    grounds: [lt-freeze, mod-freeze, deep-freeze]
    after: [lt-mud, mud] # GBII also wants such a turn before it; the booklet does not say so.
    effect: One die for each German Truck Point, organic trucks and extenders included. A 1 destroys it.
    die: { each: Truck Point, hits: 1, result: destroyed }
    readings: [4]
  - id: frostbite
    name: Frostbite
    rule: GBII 2.3c
    year: 1941
    grounds: [lt-freeze, mod-freeze, deep-freeze]
    effect: One die for each Axis infantry division. A 1-3 costs it a step.
    die: { each: infantry division, hits: 3, result: down a step }
    readings: [4]
  - id: frozen-engines
    name: Frozen engines
    rule: GBII 2.3d, which the booklet does not list
    year: 1941
    grounds: [mod-freeze, deep-freeze]
    effect: One die for each Axis unit with a yellow symbol. A 1-2 destroys it.
    die: { each: yellow-symbol unit, hits: 2, result: destroyed }
    readings: [4]
