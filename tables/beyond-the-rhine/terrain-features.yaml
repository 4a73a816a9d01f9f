source: One fan transcription (cashzero/ocsEngine)
confidence: single-source

# What is on the map. `row` is its row in both tables, or [movement row, combat row]; left out, it is the name.
features:
  - { id: open,        kind: hex, name: Open }
  - { id: hills,       kind: hex, name: Hills, aliases: [Hill] }
  - { id: light-woods, kind: hex, name: Light Woods, aliases: [Woods, Lt Woods], row: [Light Woods, Woods] }
  - { id: heavy-woods, kind: hex, name: Heavy Woods, aliases: [Hvy Woods] }
  - { id: polder,      kind: hex, name: Polder, row: [Polder, Polder or Swamp] }
  - id: swamp
    kind: hex
    name: Swamp
    row: [Swamp, Polder or Swamp]
    notes:
      movement: A track or truck unit that a change of weather leaves in P terrain is stuck there, unless it is on a road.
  - { id: mountain,    kind: hex, name: Mountain, aliases: [Mountains] }
  - { id: village,     kind: hex, name: Village,    row: [null, Village] }
  - { id: minor-city,  kind: hex, name: Minor City, row: [City (Major or Minor), Minor City], family: City }
  - { id: major-city,  kind: hex, name: Major City, row: [City (Major or Minor), Major City], family: City }
  - { id: west-wall,   kind: hex, name: West Wall,  row: [null, West Wall] }

  - { id: road,     kind: road, name: Road,     aliases: [Roads],     row: [Roads, null] }
  - { id: autobahn, kind: road, name: Autobahn, aliases: [Autobahns], row: [Autobahns, null] }
  - { id: railroad, kind: road, name: Railroad or Track, aliases: [Railway, Track], row: [Railroads or Tracks, null] }

  - id: minor-river
    kind: hexside
    name: Minor River or Canal
    short: Minor River
    aliases: [Minor Canal]
    row: [Minor River/Canals, Minor River or Canal (Dry/Mud)]
    on: { snow: [Minor River/Canals, Minor River or Canal (Snow)] }
    bridged: free
  - id: major-river
    kind: hexside
    name: Major River or Canal
    short: Major River
    aliases: [Major Canal]
    row: [Major River/Canals, Major River or Canal]
    bridged: minor-river
  - { id: rhine-river, kind: hexside, name: Rhine River, aliases: [Rhine] }
  - id: rhine-ferry
    kind: hexside
    name: Ferry or Blown Bridge
    short: Rhine ferry
    row: Rhine ferry/blown bridge
    aliases: [Ferry, Blown Bridge]
    notes:
      movement: A repaired bridge is an ordinary road, track or railroad.
  - { id: blocked, kind: hexside, name: Blocked, aliases: [Sea, Lake, Estuary], row: Blocked (sea/lake/estuary) }
