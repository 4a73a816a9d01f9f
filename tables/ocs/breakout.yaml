source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rule 12.8e, as transcribed in cashzero/ocsEngine and VANs135/smolensk
confidence: cross-checked

id: breakout
name: Breakout
rule: 12.8e
use: Roll for each unit. A friendly unit in supply must be 15 hexes away at most, and a path to one must be open.
dice: 1

fields:
  - { kind: toggle, id: first, name: First turn out of trace supply, modifier: 1, hint: The path and the distance are then waived. }

columns: [Result]
rows:
  4 or less: [Dies]
  5 or more: [Escapes]

effect:
  kind: words
  results: { Dies: The unit is eliminated, Escapes: The unit breaks out }
  second:
    name: return
    after: [Escapes]
    rows:
      1: It returns after 1 turn
      2: It returns after 2 turns
      3: It returns after 3 turns
      4: It returns after 4 turns
      5: It returns after 5 turns
      6: It returns after 6 turns

notes:
  - Add 1 on the first turn out of trace supply. One more die gives the turns until the unit returns.
