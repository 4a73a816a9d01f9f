source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rule 14.4 and the Mission Loss Table, as transcribed in cashzero/ocsEngine and VANs135/smolensk, and the publisher's 4.1 charts
confidence: cross-checked

# Two dice. The mission loses a step on at least this.
lossAtLeast: 11

# Whether a mission faces flak: always, only in an enemy patrol zone, or never.
missions:
  - { id: barrage,      name: Barrage or hip shoot,          faces: always }
  - { id: trainbusting, name: Trainbusting,                  faces: always, inPatrolZone: 1 }
  - { id: transport,    name: 'Transport, drop or transfer', faces: patrol-zone }
  - { id: sweep,        name: Sweep or interception,         faces: never }

largeMission: { aircraft: 3, modifier: 1 }
modifiers: { hq: 1, airBaseLevel: 1, flakPoint: 1, patrolZoneWithFighter: 1, patrolZoneNoFighter: 2 }
patrolZoneHexes: 10

# Which aircraft loses the step, on one die: its place in the stack, or the Weakest or Strongest in barrage.
missionLoss:
  # Aircraft in the mission.
  columns: [2, 3, 4]
  rows:
    1: [1, 1, 1]
    2: [1, 1, 2]
    3: [1, 2, 3]
    4: [2, 2, 4]
    5: [2, 3, W]
    6: [2, 3, S]
