source: One fan transcription (VANs135/smolensk)
confidence: single-source
title: Axis Rebuild Table

# Campaigns store a row by its name.
rows:
  Aircraft:              Only via Repl Table
  Anti-Tank Bn (German): 1x Eq
  Artillery Rgt or Bde:  2x Eq
  Arm Car Bn:            1x Eq
  Assault Gun (AG) Bn:   1x Eq
  Aufk (Arm Recon) Bn:   Special (1.6c)
  Bicycle Cavalry Bn:    1x Pax
  Breakdown Rgt:         Return to Pool
  Cavalry Bn:            1x Pax
  Flm Panzer Bn:         No Rebuild
  HQ (any size or type): 1x Eq + 1x Pax
  Infantry Bde or Rgt:   2x Pax
  Infantry Div step:     2x Pax
  Krd (Motorcycle) Bn:   Special (1.6c)
  MG Bn:                 1x Pax
  Mtn Inf Div step:      2x Pax
  Panzer Bn:             1x Eq
  PG (Arm Inf) Rgt:      1x Eq + 1x Pax
  Pio Bn:                2x Pax
  PJ Bn:                 1x Eq
  RR Bn:                 1x Pax
  Sec Rgt:               1x Pax
  Sec Div step:          1x Pax
  Transport Points:      Series 13.5e
  Werfer Bn:             1x Eq
  Werfer Rgt:            2x Eq
