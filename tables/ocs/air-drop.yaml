source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Air Drop Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk and jcapuano328/ocs.react
confidence: cross-checked

id: air-drop
name: Air drop
rule: 14.10d
use: A hex is friendly if a friendly unit was in it when the phase began. Clear is open, a village, or any hex with an air base.
unconfirmed: The meanings of friendly and clear, and the wording of the Allied modifier, come from one transcription.
dice: 2

fields:
  - kind: choice
    id: hex
    name: Drop hex
    options:
      - { id: friendly-clear,  name: 'Friendly, clear' }
      - { id: friendly-closed, name: 'Friendly, closed' }
      - { id: enemy-clear,     name: 'Enemy, clear' }
      - { id: enemy-closed,    name: 'Enemy, closed' }
  - kind: choice
    id: by
    name: Dropped by
    options:
      - { id: other,  name: Axis or other }
      - { id: soviet, name: Soviets, modifier: -1 }
      - { id: allied, name: Allies in Europe through August 1944, modifier: -1 }
  - kind: choice
    id: terrain
    name: Terrain (optional rule 21.12e)
    options:
      - { id: none,            name: No modifier }
      - { id: very-close,      name: Very Close, modifier: -1 }
      - { id: extremely-close, name: Extremely Close, modifier: -2 }
  - { kind: toggle, id: glider, name: By glider, modifier: 1 }

columnBy: hex
columns:     ['Friendly, clear', 'Friendly, closed', 'Enemy, clear', 'Enemy, closed']
rows:
  4 or less: [Failure,           Failure,            Failure,        Failure]
  5:         [Success,           Failure,            Failure,        Failure]
  6:         [Success,           Success,            Success,        Failure]
  7 or more: [Success,           Success,            Success,        Success]

effect:
  kind: words
  results: { Failure: The drop fails, Success: The drop succeeds }

notes:
  - Add 1 for a glider. Subtract 1 for the Soviets, or for the Allies in Europe through August 1944.
