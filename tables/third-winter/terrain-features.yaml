source: Rebuilt from the code of one fan project (VANs135/OCS_EASTERN)
confidence: single-source

# What is on the map. `row` is its row in both tables, or [movement row, combat row]; left out, it is the name.
features:
  - { id: open,       kind: hex, name: Open }
  - { id: hills,      kind: hex, name: Hills, aliases: [Hill] }
  - { id: woods,      kind: hex, name: Woods }
  - { id: forest,     kind: hex, name: Forest }
  - { id: rough,      kind: hex, name: Rough }
  - { id: mountain,   kind: hex, name: Mountain, aliases: [Mountains] }
  - id: swamp
    kind: hex
    name: Swamp
    water: swamp
    frozen: Swamp
    notes:
      combat: Our copy has no combat row for a frozen swamp, so the Swamp row is shown in a Freeze too. Check your chart.
  - { id: village,    kind: hex, name: Village, row: [null, Village] }
  - { id: minor-city, kind: hex, name: Minor City }
  - { id: major-city, kind: hex, name: Major City }

  - { id: road,     kind: road, name: Road, row: [Road, null] }
  - { id: railroad, kind: road, name: Track or Railroad, aliases: [Railway, Track], row: [Track or Railroad, null] }

  - { id: minor-river, kind: hexside, name: Minor River, water: minor-river, frozen: [Minor River, Frozen Minor River], bridged: free }
  - { id: major-river, kind: hexside, name: Major River, water: major-river, frozen: [Major River, Frozen Major River], bridged: minor-river }
  - id: volga-class-river
    kind: hexside
    name: Volga-class River
    short: Volga-class
    aliases: [Volga, Dnepr]
    water: volga-class-river
    frozen: ['Volga-class: ice, ferry or blown bridge', Iced Volga-class River]
    notes:
      movement: 3 RE may cross a hexside in a phase by ice, ferry or blown bridge.
      combat: Only leg units attack across its ice, a ferry or a blown bridge, and 3 RE may advance over a hexside in a phase.
  - id: volga-class-ferry
    kind: hexside
    name: Ferry or Blown Bridge
    short: Ferry
    aliases: [Ferry, Blown Bridge]
    row: ['Volga-class: ice, ferry or blown bridge', Volga-class ferry or blown bridge]
    water: volga-class-river
    frozen: ['Volga-class: ice, ferry or blown bridge', Iced Volga-class River]
    notes:
      movement: Over the Volga-class river. Its ice removes every ferry.
  - { id: blocked, kind: hexside, name: Blocked, aliases: [Lake, Sea] }
