source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Capture Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

id: capture
name: Capture
rule: 9.14b-c
use: Roll once for each kind in the hex. Trucks have an MA above 10. Extenders collapse instead of rolling.
dice: 1

fields:
  - kind: choice
    id: what
    name: In the hex
    options: [{ id: dump, name: Dump }, { id: trucks, name: Trucks }, { id: wagons, name: Wagons }]
  - { kind: number, id: sp, name: SP, min: 0, max: 99, start: 1 }
  - { kind: number, id: t, name: And tokens, min: 0, max: 99 }
  - { kind: number, id: points, name: Transport points, min: 0, max: 99, start: 1, when: { what: [trucks, wagons] } }

columnBy: what
columns: [Dump, Trucks, Wagons]
rows:
  1: [0%,  0%,  0%]
  2: [25%, 0%,  0%]
  3: [25%, 25%, 25%]
  4: [50%, 50%, 50%]
  5: [50%, 50%, 75%]
  6: [75%, 75%, 100%]

effect:
  kind: share
  taken: captured
  # What becomes of the rest, for each column.
  rest: [is destroyed, moves up to 10 hexes, moves up to 5 hexes]

notes:
  - The share captured. Supply rounds to the nearest token, and transport to the nearest point.
