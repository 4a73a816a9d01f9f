source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

id: smolensk
name: 'Smolensk: Barbarossa Derailed'
aliases: [Smolensk]
checked: >-
  No printed chart was seen. Two transcriptions agree on flight, supply and repls. Everything else, the -1 on late
  repl rolls included, comes from one.
lacks: [the set-ups, the optional rules]
credits: >-
  By The Gamers, published by Multi-Man Publishing. The figures are from the fan transcriptions VANs135/smolensk and
  jcapuano328/ocs.react.

calendar: { first: '1941-07-08', last: '1941-09-08' }
sides: [axis, soviet]

scenarios:
  - id: '1'
    name: Smolensk Campaign
    first: '1941-07-08'
    last: '1941-09-08'
    firstPlayer: axis
    setsUpFirst: soviet
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 14, Supply Caches: 2, Construction markers: 3 }
      soviet: { Reserve markers: 0, Supply Caches: 2 }
  - id: '2'
    name: Short Campaign
    first: '1941-07-08'
    last: '1941-08-01'
    firstPlayer: axis
    setsUpFirst: soviet
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 14, Supply Caches: 2, Construction markers: 3 }
      soviet: { Reserve markers: 0, Supply Caches: 2 }
  - id: '3'
    name: Late July Start
    first: '1941-07-22'
    last: '1941-09-08'
    firstPlayer: soviet
    setsUpFirst: axis
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 14, Supply Caches: 2, Construction markers: 0 }
      soviet: { Reserve markers: 4, Supply Caches: 2 }
  - id: '4'
    name: 1st Counteroffensive
    first: '1941-07-22'
    last: '1941-08-01'
    firstPlayer: soviet
    setsUpFirst: axis
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 14, Supply Caches: 2, Construction markers: 0 }
      soviet: { Reserve markers: 4, Supply Caches: 2 }
  - id: '5'
    name: Early August Start
    first: '1941-08-08'
    last: '1941-09-08'
    firstPlayer: soviet
    setsUpFirst: axis
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 7, Supply Caches: 2, Construction markers: 0 }
      soviet: { Reserve markers: 6, Supply Caches: 2 }
  - id: '6'
    name: 2nd Counteroffensive
    first: '1941-08-08'
    last: '1941-08-22'
    firstPlayer: soviet
    setsUpFirst: axis
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 7, Supply Caches: 2, Construction markers: 0 }
      soviet: { Reserve markers: 6, Supply Caches: 2 }
  - id: '7'
    name: 3rd Counteroffensive
    first: '1941-08-26'
    last: '1941-09-08'
    firstPlayer: soviet
    setsUpFirst: axis
    weather: { flight: normal }
    counts:
      axis: { Reserve markers: 7, Supply Caches: 2, Construction markers: 0 }
      soviet: { Reserve markers: 6, Supply Caches: 2 }
