source: One fan transcription (VANs135/OCS_EASTERN)
confidence: single-source

title: Scorpion in a Bottle, ground
scenario: '8'
dice: { ground: 1d6 }
columns:  [Freeze, Thaw]
rows:
  Jan 29: [1-6,    '-']
  Feb 1:  [1-5,    6]
  Feb 5:  [1-4,    5-6]
  Feb 8:  [1-3,    4-6]
  Feb 12: [1-2,    3-6]
  Feb 15: [1,      2-6]
  Feb 19: ['-',    1-6]
once: { ground: thaw, then: freeze }
notes: ['After one Thaw, every turn is a Freeze.']
