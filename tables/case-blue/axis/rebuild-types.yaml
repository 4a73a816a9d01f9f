source: The counter types of the order of arrival, matched to the Common Rebuild Table by name (model-made)
confidence: single-source

# The first line that fits a counter gives its answer. `nation` and `designation` narrow a line.
# Every ground type needs a line that is not narrowed. Aircraft all take the `aircraft` row.
aircraft: aircraft

matches:
  # Exceptions
  - { types: [Mtrd Inf KG], designation: Nehring, row: nehring-inf-kg }
  - { types: [Pz Recon Bn, Aufk Bn], nation: german, row: german-aufk-bn, readings: [86] }
  - { types: [Pz Recon Bn, Aufk Bn], row: arm-recon-bn, readings: [86] }
  - { types: [Inf Bn], nation: cossack, suggest: [ost-bn, infantry-bn], readings: [90] }
  - { types: [Ski Bn], row: infantry-bn, readings: [88] }
  - types: [MC Bn, Krd MC Bn, Krd Bn]
    ask: Does the counter move as track or as truck?
    options: { Track: mc-bn-track, Truck: mc-bn-truck }
    readings: [87]

  # Named in the table
  - { types: [Corps HQ, Pz Corps HQ, Mtn Corps HQ, Cav Corps HQ, LW Corps HQ, Pz Gp Army HQ], row: hq, readings: [85] }
  - { types: [Inf Div, Mtn Inf Div],    row: infantry-div }
  - { types: [Mtrd Inf Bde],            row: infantry-bde }
  - { types: [Inf Rgt],                 row: infantry-rgt }
  - { types: [Inf Bn, Mtrd Inf Bn],     row: infantry-bn }
  - { types: [Jg Div],                  row: jager-div }
  - { types: [Jg Bn],                   row: jager-bn }
  - { types: [LW Div],                  row: luftwaffe-div }
  - { types: [LW Rgt],                  row: luftwaffe-rgt }
  - { types: [Ost Bn],                  row: ost-bn }
  - { types: [PG Rgt],                  row: pg-rgt }
  - { types: [Para Inf Rgt],            row: para-inf-rgt }
  - { types: [Commando Co],             row: commando-co }
  - { types: [MG Bn],                   row: mg-bn }
  - { types: [Sec Div],                 row: sec-div }
  - { types: [LW Sec Bde],              row: sec-bde }
  - { types: [Sec Rgt],                 row: sec-rgt }
  - { types: [Sec Bn],                  row: sec-bn }
  - { types: [Kor Bn],                  row: koruck-bn }
  - { types: [Pol Rgt],                 row: pol-rgt }
  - { types: [Pol Bn],                  row: pol-bn }
  - { types: [Cav Div],                 row: cavalry-div }
  - { types: [Cav Bde],                 row: cavalry-bde }
  - { types: [Cav Rgt, Mtrd Cav Rgt],   row: cavalry-rgt }
  - { types: [Bicycle Rgt],             row: bicycle-rgt }
  - { types: [Bicycle Bn],              row: bicycle-bn }
  - { types: [Arm Car Bn],              row: arm-car-bn }
  - { types: [Pz Bn],                   row: panzer-bn }
  - { types: [Cap Pz Co, T-34 Tank Bn], row: cap-pz-co }
  - { types: [Fkl Pz Co],               row: fkl-pz-co }
  - { types: [AG Bn],                   row: assault-gun-bn }
  - { types: [AG Co],                   row: assault-gun-co }
  - { types: [PJ Bn, Mtrd PJ Bn],       row: pj-bn }
  - { types: [Flak Bn],                 row: flak-bn }
  - { types: [Arty Grp],                row: artillery-grp }
  - { types: [Arty Rgt],                row: artillery-rgt }
  - { types: [Arty Bn],                 row: artillery-bn }
  - { types: [Werfer Rgt],              row: werfer-rgt }
  - { types: [Werfer Bn],               row: werfer-bn }
  - { types: [Mortar Bn],               row: mortar-bn }
  - { types: [Pio Bn],                  row: pio-bn }
  - { types: [Oil Exploitation Bde],    row: oil-exploitation-bde }
  - { types: [RR Bn],                   row: rr-bn }
  - { types: [Truck Point],             row: truck-point }
  - { types: [Wagon Point],             row: wagon-point }

  # In the table under another name
  - { types: [RR Gun Bn],                      row: rr-arty-bn,     readings: [89] }
  - { types: [Flammpanzer Bn],                 row: fln-panzer-bn,  readings: [85, 89] }
  - { types: [Fkl Pz Bn],                      row: fkl-pz-co,      readings: [89] }
  - { types: [Pz (T-34) Co],                   row: cap-pz-co,      readings: [89] }
  - { types: [Tgr Pz Bn, Lt Pz Bn],            row: panzer-bn,      readings: [89] }
  - { types: [Lt Arm Bn],                      row: tank-bn,        readings: [89] }
  - { types: [Pz Co, Tgr Pz Co, Tiger Co],     row: tank-co,        readings: [89] }
  - { types: [Siege Arty Bn, Ost Arty Bn],     row: artillery-bn,   readings: [89] }
  - { types: [Wach Bn, LW Sec Bn],             row: sec-bn,         readings: [89] }
  - { types: [Ter Bn],                         row: territorial-bn, readings: [89] }
  - { types: [Ost Inf Bn, LW Ost Bn],          row: ost-bn,         readings: [89] }
  - { types: [Penal Bn, Mtrd LW Bn],           row: infantry-bn,    readings: [89] }
  - { types: [Bicycle Recon Bn],               row: bicycle-bn,     readings: [89] }
  - { types: [Cav Bn, Cossack Cav Bn],         row: cavalry-bn,     readings: [89] }
  - { types: [LW KG, LW Mtrd Sec KG],          row: luftwaffe-div,  readings: [89] }
  - { types: [LW Abn Inf Bn, FJ Bn],           row: para-inf-bn,    readings: [89] }
  - { types: [LW FJ Rgt],                      row: para-inf-rgt,   readings: [89] }
  - { types: [Mtrd Inf Rgt],                   row: infantry-rgt,   readings: [89] }
  - { types: [CCNN Inf Bde, Mtn Inf Bde],      row: infantry-bde,   readings: [89] }
  - { types: [Ost Inf Div],                    row: infantry-div,   readings: [89] }

  # Not in the table. The likeliest row comes first.
  - { types: [Fr Pz Co],          suggest: [tank-co, cap-pz-co],          readings: [90] }
  - { types: [CCNN Assault Bn],   suggest: [infantry-bn, blackshirt-rgt], readings: [90] }
  - { types: [Mtrd Commando Rgt], suggest: [infantry-rgt],                readings: [90] }
  - { types: [LW FJ MG Co],       suggest: [mg-bn],                       readings: [90] }
  - types: [PG Bn, Inf KG, Mtrd Inf KG, Mtn Inf KG, Sec KG, Cav KG, Pz KG, Mtrd Pio KG, Organic Truck, Porter, Camels]
    suggest: []
    readings: [90]

# These only ever name a whole formation, whose counters are priced one by one.
formations: [Pz Div, Pz Bde, Mtr Div, LW Flg Div]
