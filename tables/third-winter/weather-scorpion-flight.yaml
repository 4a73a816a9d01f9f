source: One fan transcription (VANs135/OCS_EASTERN)
confidence: single-source

title: Scorpion in a Bottle, flight
scenario: '8'
dice: { flight: 2d6 }
columns:  [None, Limited, Normal]
rows:
  Freeze: [2-5,  6-9,     10-12]
