source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rule 9.14f, as transcribed in cashzero/ocsEngine, VANs135/smolensk and jcapuano328/ocs.react
confidence: cross-checked

id: air-base-capture
name: Air base capture
rule: 9.14f
use: Roll for each aircraft at the base. One that survives needs another base within double its range, and lands there inactive; with none, it is lost.
dice: 2

fields:
  - { kind: toggle, id: active, name: The aircraft is active, modifier: 2 }
  - { kind: toggle, id: advance, name: The base fell to an advance after combat, modifier: 2 }

columns: [Result]
rows:
  6 or less: [Step lost]
  7 or more: [No loss]

effect:
  kind: words
  results: { Step lost: The aircraft loses a step, No loss: The aircraft gets away whole }

notes:
  - An active aircraft adds 2. So does a capture by advance after combat.
