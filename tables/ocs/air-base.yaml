source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rules 15.0 and 15.1, as transcribed in cashzero/ocsEngine and VANs135/smolensk
confidence: cross-checked

# The aircraft that one payment refits, and the most that may be active.
bases:
  - { id: strip, name: Air strip, level: 0, refits: 1, active: 4 }
  - { id: '1',   name: Level 1,   level: 1, refits: 2, active: 5 }
  - { id: '2',   name: Level 2,   level: 2, refits: 4, active: 6 }
  - { id: '3',   name: Level 3,   level: 3, refits: 6, active: 7 }

# Tokens for each base that refits.
refitCost: 1
