source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Dump Blowing Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

id: dump-blowing
name: Dump blowing
rule: 12.11a
use: Blow all or part of a dump, once in a phase, in one of your movement segments. Transport is unharmed.
dice: 1

fields:
  - { kind: number, id: sp, name: SP to blow, min: 0, max: 99, start: 1 }
  - { kind: number, id: t, name: And tokens, min: 0, max: 99 }

columns: [Destroyed]
rows:
  1: [25%]
  2: [50%]
  3: [50%]
  4: [75%]
  5: [75%]
  6: [100%]

effect: { kind: share, taken: destroyed, rest: [stays] }

notes:
  - Round to the nearest token.
