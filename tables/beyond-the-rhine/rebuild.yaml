source: One fan transcription (cashzero/ocsEngine)
confidence: single-source
title: Rebuild Table

# Campaigns store a row by its name.
rows:
  Air step:                          Only via Repl Table
  Alert Bn:                          Return to Pool
  Armor, Panzer, Tank or Tiger unit: 1x Eq per step
  AT or PJ Bn (truck/track in Move): 1x Eq
  AT or PJ Bn (leg in Move):         1x Pax
  Arm Recon Bn:                      1x Eq
  Artillery (truck/track in Move):   2x Eq per RE
  Railroad Arty:                     No Rebuild
  Assault Engineer Bn:               2x Pax
  Assault Engineer Rgt:              3x Pax
  Assault Gun (AG) Bn:               1x Eq
  Bicycle unit:                      1x Pax per RE
  Breakdown Rgt:                     No Rebuild
  Cavalry Recon Grp:                 1x Eq
  Commando Bde:                      3x Pax
  Flak Bn:                           1x Eq
  Fkl, Flm or FT tank unit:          1x Eq
  HQ or Pontoon:                     1x Eq + 1x Pax
  Fester Platz:                      Return to Pool
  Glider Inf Rgt:                    2x Pax
  Glider Inf Bde:                    3x Pax
  Infantry unit:                     2x Pax per RE
  Lt Tank Bn:                        1x Eq
  Luftwaffe (LW) Bn:                 1x Pax
  Marine or Naval unit:              2x Pax per RE
  Mountain unit:                     2x Pax per RE
  Mech Inf Bn, Bde or Rgt (Allied):  1x Eq per step
  MG Bn:                             1x Pax
  Mortar Bn:                         1x Eq
  Motorcycle Bn:                     1x Pax
  Mule, Truck or Wagon point:        Repl Table only
  Ost or Penal Bn:                   No Rebuild
  Para Inf Bn:                       1x Pax
  Para Inf Rgt or Div (Allied):      3x Pax per RE
  Para Inf (German):                 2x Pax per RE
  Pio Bn:                            2x Pax
  Police Rgt:                        2x Pax
  PzGr Rgt (German):                 1x Eq + 1x Pax
  Recon Bn:                          1x Eq
  Rocket or Werfer unit:             2x Eq per RE
  Remnant Bn:                        No Rebuild
  VG Inf unit:                       2x Pax per RE
  Volksturm Bn:                      Return to Pool

notes:
  - Use the basic type unless a row says otherwise. Motorized infantry costs the same as infantry.
  - MG Bn covers every type of MG battalion.
  - The chart has no row for artillery that moves by leg.
  - Rows that the chart prints under two names are merged.
