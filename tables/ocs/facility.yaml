source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), Barrage vs. Facility Table, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

id: facility
name: Facility barrage
rule: 10.0c
use: Name one target before the roll. No shifts apply.
dice: 1

fields:
  - { kind: number, id: strength, name: Barrage strength, min: 1, max: 999, start: 10, hint: 'DG units at half; round the total.' }
  - kind: choice
    id: firer
    name: Fired by
    options: [{ id: air, name: Aircraft or ships }, { id: artillery, name: Artillery }]
  - kind: choice
    id: target
    name: Target
    options: [{ id: base, name: Air base }, { id: port, name: Port }, { id: rail, name: Trainbusting }]
  - { kind: number, id: aircraft, name: Aircraft at the base, min: 0, max: 20, when: { target: [base] } }

columnBy: strength
columns: [1 or less, 2, 3-4, 5-10, 11-20, 21-40, 41-80, 81+]
rows:
  1: ['-',   '-',    '-',    '-',    '-',   '-',   '(5)', 1(5)]
  2: ['-',   '-',    '-',    '-',    '-',   '(5)', 1(4),  1(4)]
  3: ['-',   '-',    '-',    '-',    '(5)', 1(5),  1(4),  1(4)]
  4: ['-',   '-',    '-',    '*(6)', 1*(5), 1*(4), 1*(4), 2*(4)]
  5: ['-',   '(6)',  '*(6)', 1*(5),  1*(4), 2*(4), 2*(4), 2*(3)]
  6: ['(6)', '*(5)', 1*(5),  1*(4),  1*(4), 2*(4), 2*(3), 2*(3)]

effect:
  kind: facility
  # What artillery pays, in tokens, for each column.
  costs: [1, 1, 1, 1, 2, 4, 6, 8]
  lowestBaseLevel: 1
  maxPortHits: 4

notes:
  - 'A leading number: air base levels lost, or hits on a port. *: trainbusting succeeds. (n): each aircraft at the base loses a step on a die of n or more.'
  - One transcription of four adds a * on roll 6 at 1 or less.
