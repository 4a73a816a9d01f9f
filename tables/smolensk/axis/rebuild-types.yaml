source: The counter types of the order of arrival, matched to the Rebuild Table by name (model-made)
confidence: single-source

# `suggest` is for a type that no row names.
aircraft: aircraft
matches:
  - { types: [Corps HQ, Mtr Corps HQ], row: hq-any-size-or-type }
  - { types: [Inf Div], row: infantry-div-step }
  - { types: [Inf Rgt], row: infantry-bde-or-rgt }
  - { types: [MG Bn], row: mg-bn }
  - { types: [Sec Div], row: sec-div-step }
  - { types: [Cav], row: cavalry-bn }
  - { types: [BC], row: bicycle-cavalry-bn }
  - { types: [Krd], row: krd-motorcycle-bn }
  - { types: [Aufk Bn, Aufk], row: aufk-arm-recon-bn }
  - { types: [Flm Pz Bn], row: flm-panzer-bn }
  - { types: [Pz], row: panzer-bn }
  - { types: [AG Bn], row: assault-gun-ag-bn }
  - { types: [PJ Bn], row: pj-bn }
  - { types: [Werfer Rgt], row: werfer-rgt }
  - { types: [Werfer Bn], row: werfer-bn }
  - { types: [RR Eng Bn], row: rr-bn }
  - { types: [Truck Point, Wagon Point], row: transport-points }
  - { types: [Inf], suggest: [infantry-bde-or-rgt, pg-arm-inf-rgt] }
  - { types: [Arty Grp, Arty], suggest: [artillery-rgt-or-bde] }
  - { types: [PJ Co], suggest: [pj-bn] }
  - { types: [Truck], suggest: [transport-points] }
formations: [Pz Div, Mtr Div, Cav Div]
