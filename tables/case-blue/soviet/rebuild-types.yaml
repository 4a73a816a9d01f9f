source: The counter types of the Soviet order of arrival, matched to the Common Rebuild Table by name (model-made)
confidence: single-source

aircraft: aircraft

matches:
  # Named in the table. A mountain or motorised unit costs the same as the plain type.
  - { types: [Army HQ, Shock Army HQ, Tank Army HQ, Op Grp HQ], row: hq }
  - { types: [Inf Div, Est Inf Div, Mtn Inf Div, Mtrd Inf Div], row: infantry-div }
  - { types: [Red Symbol Inf Div],                 row: red-infantry-div }
  - { types: [Inf Bde, Mtrd Inf Bde],              row: infantry-bde }
  - { types: [Inf Rgt, Mtn Inf Rgt, Mtrd Inf Rgt], row: infantry-rgt }
  - { types: [Inf Bn],                row: infantry-bn }
  - { types: [Naval Inf Bde],         row: naval-bde }
  - { types: [Militia Div],           row: militia-div }
  - { types: [Militia Rgt],           row: militia-rgt }
  - { types: [Mech Bde],              row: mech-infantry-bde }
  - { types: [Sep Ski Bde],           row: ski-bde }
  - { types: [Abn Bde],               row: para-infantry-bde }
  - { types: [Abn Rgt],               row: para-inf-rgt }
  - { types: [Commando Co],           row: commando-co }
  - { types: [UR Bde],                row: ur-bde }
  - { types: [Sec Rgt],               row: sec-rgt }
  - { types: [Bdr Rgt],               row: border-rgt }
  - { types: [Cav Div],               row: cavalry-div }
  - { types: [Mtn Cav Div],           row: mtn-cav-div }
  - { types: [Dismtd Cav Div],        row: dismounted-cavalry-div }
  - { types: [Cav Rgt],               row: cavalry-rgt }
  - { types: [MC Bde],                row: mc-bde }
  - { types: [MC Rgt],                row: mc-rgt }
  - { types: [Arm Car Bn],            row: arm-car-bn }
  - { types: [Tank Bde, Lt Tank Bde], row: soviet-tank-bde }
  - { types: [Tank Bn],               row: tank-bn }
  - { types: [KV Tank Co],            row: tank-co }
  - { types: [AG Bn],                 row: assault-gun-bn }
  - { types: [Arty Bde],              row: artillery-bde }
  - { types: [Arty Rgt],              row: artillery-rgt }
  - { types: [Rail Arty Rgt],         row: rr-arty-rgt }
  - { types: [Katy Bde],              row: katyusha-bde }
  - { types: [Pontoon Grp],           row: pontoon-grp }
  - { types: [RR Rgt],                row: rr-bn }
  - { types: [Truck Point],           row: truck-point }
  - { types: [Wagon Point],           row: wagon-point }
  - types: [MC Bn]
    ask: Does the counter move as track or as truck?
    options: { Track: mc-bn-track, Truck: mc-bn-truck }
    readings: [87]
  - { types: [Sep Ski Bn], row: ski-bn, readings: [88] }

  # Not in the table under this name. The likeliest row comes first.
  - { types: [Red Mtrd Inf Div],               suggest: [red-infantry-div, infantry-div] }
  - { types: ['"Abn" Inf Bde'],                suggest: [infantry-bde, para-infantry-bde] }
  - { types: [Cadet Rgt, School Rgt, Std Rgt], suggest: [infantry-rgt] }
  - { types: [Worker Alert Unit],              suggest: [alert-bn, alert-bde] }
  - { types: [Mech Inf Div],                   suggest: [infantry-div] }
  - { types: [Militia Cav Div],                suggest: [cavalry-div, militia-div] }
  - { types: [Flm Tank Bde],                   suggest: [soviet-tank-bde] }
  - { types: [Flm Co],                         suggest: [tank-co] }
  - { types: [Commando Bn],                    suggest: [commando-co] }

formations: [Tank Corps, Mech Corps, Cav Corps, Cav Grp, Abn Corps]
