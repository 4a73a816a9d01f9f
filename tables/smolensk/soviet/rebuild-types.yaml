source: The counter types of the order of arrival, matched to the Rebuild Table by name (model-made)
confidence: single-source

# `suggest` is for a type that no row names.
aircraft: aircraft
matches:
  - { types: [Army HQ], row: hq-any-size-or-type }
  - { types: [Militia Div], row: militia-div-step }
  - { types: [UR Bde], row: ur-bde }
  - { types: [Mtn Inf Div], row: mtn-inf-div-step }
  - { types: [Abn Bde], row: para-inf-bde-soviet }
  - { types: [Cav Div], row: cavalry-div-soviet }
  - { types: [MC Rgt], row: motorcycle-mc-rgt }
  - { types: [Tk Div], row: tank-div-step }
  - { types: [Tk Bde, Tk Rgt, Tk Bn], row: tank-bn-rgt-or-bde }
  - { types: [Alarm Tk Bn], row: tank-alarm-bn }
  - { types: [Alarm AT Rgt], row: at-alarm-rgt }
  - { types: [Arty Bde], row: artillery-rgt-or-bde }
  - { types: [Truck Point, Wagon Point], row: transport-points }
  - { types: [Mtr Div], suggest: [infantry-div-step, tank-div-step] }
  - { types: [NKVD Inf Rgt], suggest: [infantry-rgt, nkvd-border-rgt] }
  - types: [Inf Div]
    ask: The table has a row of its own for "Infantry Div (Red)". Which is this?
    options: { Ordinary: infantry-div-step, Red: infantry-div-red }
