source: Two fan transcriptions that agree (VANs135/OCS_EASTERN, jcapuano328/ocs.react)
confidence: cross-checked

title: Flight
dice: { flight: 2d6 }
columns:  [Normal, Limited, None]
rows:
  Dry:    [2-9,    10-11,   12]
  Mud:    [2-7,    8-9,     10-12]
  Freeze: [2-4,    5-8,     9-12]
  Thaw:   ['-',    '-',     2-12]
