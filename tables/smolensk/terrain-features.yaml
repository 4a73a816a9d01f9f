source: One fan transcription (VANs135/smolensk)
confidence: single-source

# What is on the map. `row` is its row in both tables, or [movement row, combat row]; left out, it is the name.
features:
  - { id: open,       kind: hex, name: Open }
  - { id: woods,      kind: hex, name: Woods }
  - { id: forest,     kind: hex, name: Forest }
  - id: swamp
    kind: hex
    name: Swamp
    notes:
      combat: Our one source brackets its multipliers, so the defender is x1. Other games of the series halve the defender too, so check your chart.
  - { id: village,    kind: hex, name: Village,    row: [null, Village],    family: Village or City }
  - { id: minor-city, kind: hex, name: Minor City, row: [null, Minor City], family: Village or City }
  - { id: major-city, kind: hex, name: Major City, row: [null, Major City], family: Village or City }

  - { id: secondary-road, kind: road, name: Secondary Road, aliases: [Road],    row: [Secondary Road, null] }
  - { id: track,          kind: road, name: Track (road),   aliases: [Track],   row: [Track, null] }
  - { id: railroad,       kind: road, name: Railroad,       aliases: [Railway], row: [Railroad, null] }

  - { id: minor-river, kind: hexside, name: Minor River, bridged: free }
  - { id: major-river, kind: hexside, name: Major River, bridged: minor-river }
  - { id: blocked,     kind: hexside, name: Lake/Blocked, aliases: [Lake, Blocked] }
