source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011), and the OCS series rules 4.3
confidence: cross-checked

# What is on the map, and its row in the two terrain tables.
#   row          The row in both tables, or [movement row, combat row]; null where a table has none.
#                Left out, it is the feature's name.
#   water        The id in the weather table whose freezing gives the `frozen` or `icePak` row.
#   on           Other rows on some grounds, by the ground's id.
#   aliases      A name that several features share stands for any of them while their rows agree.
#   family       Its members share one line on the screen while their rows agree.
#   bridged      What an engineer makes of the hexside: another feature, or `free`.
#   readings     Cited always; `coldReadings` only in a freeze.
features:
  - { id: open,        kind: hex, name: Open or Dry Lake, short: Open, aliases: [Dry Lake] }
  - { id: light-woods, kind: hex, name: Light Woods, aliases: [Lt Woods] }
  - { id: heavy-woods, kind: hex, name: Heavy Woods, aliases: [Hvy Woods] }
  - { id: hills,       kind: hex, name: Hills, aliases: [Hill] }
  - { id: rough,       kind: hex, name: Rough }
  - { id: mountain,    kind: hex, name: Mountain, aliases: [Mountains] }
  - { id: swamp,       kind: hex, name: Swamp, water: swamp, frozen: Frozen Swamp }
  - { id: village,     kind: hex, name: Village,    row: [null, Village],    family: Village or City, readings: [36] }
  - { id: minor-city,  kind: hex, name: Minor City, row: [null, Minor City], family: Village or City, readings: [36] }
  - { id: major-city,  kind: hex, name: Major City, row: [null, Major City], family: Village or City, readings: [36] }
  - id: small-lake
    kind: hex
    name: Small Lake
    family: Lake
    row: [Lake, Lake or Lake Hexside]
    water: small-lake
    frozen: Frozen Lake
    coldReadings: [7]
  - id: large-lake
    kind: hex
    name: Large Lake
    family: Lake
    aliases: [Lake, Lake or Lake Hexside]
    row: [Lake, Lake or Lake Hexside]
    water: large-lake
    frozen: Frozen Lake
    coldReadings: [7]
  - id: kerch-strait
    kind: hex
    name: Kerch Strait
    aliases: [Kerch Straits, Kerch]
    row: [Lake, Lake or Lake Hexside]
    water: kerch-strait
    frozen: Frozen Kerch Strait
    readings: [35]
    coldReadings: [5]

  - { id: secondary-road, kind: road, name: Secondary Road, aliases: [Road],     row: [Secondary Road, null] }
  - { id: track,          kind: road, name: Track (road),   aliases: [Track],    row: [Track, null] }
  - { id: railroad,       kind: road, name: Railroad,       aliases: [Railway],  row: [Railroad, null] }

  - id: minor-river
    kind: hexside
    name: Minor River
    water: minor-river
    frozen: Frozen Minor River
    bridged: free
  - id: major-river
    kind: hexside
    name: Major River
    water: major-river
    frozen: [Frozen Major River, Frozen Major River or Frozen Lake Hexside]
    bridged: minor-river
    coldReadings: [6]
  - id: volga-class-river
    kind: hexside
    name: Volga-Class River
    short: Volga-Class
    aliases: [Volga]
    water: volga-class-river
    frozen: Frozen Volga-Class River
    icePak: Ice-Pak Volga-Class
  - id: small-lake-hexside
    kind: hexside
    name: Small Lake Hexside
    family: Lake Hexside
    aliases: [Lake Hexside]
    row: [Lake, Lake or Lake Hexside]
    water: small-lake
    frozen: [Frozen Major River, Frozen Major River or Frozen Lake Hexside]
    readings: [35]
    coldReadings: [7]
  - id: large-lake-hexside
    kind: hexside
    name: Large Lake Hexside
    family: Lake Hexside
    row: [Lake, Lake or Lake Hexside]
    water: large-lake
    frozen: [Frozen Major River, Frozen Major River or Frozen Lake Hexside]
    readings: [35]
    coldReadings: [7]
