source: One fan transcription (VANs135/smolensk)
confidence: single-source
title: Soviet Rebuild Table

# Campaigns store a row by its name.
rows:
  Aircraft:              Only via Repl Table
  AT Alarm Rgt:          Special (1.6c)
  Artillery Rgt or Bde:  2x Eq
  Arm Car Bn:            1x Eq
  Arm Recon Bn (Soviet): 1x Eq
  Breakdown Rgt:         Return to Pool
  Cavalry Div (Soviet):  2x Pax
  HQ (any size or type): 1x Eq + 1x Pax
  Infantry Div step:     2x Pax
  Infantry Div (Red):    No Rebuild
  Infantry Rgt:          2x Pax
  Militia Div step:      1x Pax
  Militia Alarm Rgt:     Special (1.6c)
  Motorcycle (MC) Rgt:   2x Pax
  Mtn Inf Div step:      2x Pax
  NKVD Border Rgt:       No Rebuild
  Para Inf Bde (Soviet): 3x Pax
  RR Rgt:                1x Pax
  Sec Rgt:               1x Pax
  Tank Alarm Bn:         Special (1.6c)
  Tank Bn, Rgt, or Bde:  1x Eq
  Tank Div step:         1x Eq + 1x Pax
  Transport Points:      Series 13.5e
  UR Bde:                1x Pax
