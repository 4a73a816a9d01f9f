source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rule 14.3e, as transcribed in cashzero/ocsEngine, VANs135/smolensk and jcapuano328/ocs.react
confidence: cross-checked

id: air-combat
name: Air combat
rule: 14.3e
use: Each side puts up one aircraft for a round. A rating in parentheses cannot attack. Repeat while both sides have aircraft and one of them can attack.
dice: 2

fields:
  - { kind: number, id: attacker, name: Attacker's rating, min: 0, max: 9, start: 3, each: 1 }
  - { kind: number, id: defender, name: Defender's rating, min: 0, max: 9, start: 3, each: -1 }
  - { kind: toggle, id: attacker-far, name: Attacker beyond half range, modifier: -1, hint: Optional rule 21.4 }
  - { kind: toggle, id: defender-far, name: Defender beyond half range, modifier: 1, hint: Optional rule 21.4 }

columns: [Aborts]
rows:
  6 or less: [Attacker]
  7:         [Both]
  8 or more: [Defender]

effect:
  kind: words
  results: { Attacker: The attacker aborts, Both: Both abort, Defender: The defender aborts }
  second:
    name: loss
    after: [Attacker, Both, Defender]
    rows:
      1-4: No step is lost
      5-6: Each aircraft that aborts loses a step
    # The faces whose chance is shown for each result, and what to call them.
    chance: { faces: 5-6, name: with a step lost }

notes:
  - Add the attacker's rating and subtract the defender's. On one more die of 5-6, each aircraft that aborts loses a step.
