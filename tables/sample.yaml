# The sample campaign. Its attacks, counts and notes are invented; the engine rolls every result from the seed.
name: Sample campaign
game: case-blue
scenario: '7.6'
seed: rossosh
tracker: Axis VP

# From the scenario's first turn on. The last is left open. `ars` are the attacker's and the defender's.
turns:
  - combats:
      - { side: axis,   place: Volchansk,   attack: 36, defence: 8,  line: open,  ars: [5, 2] }
      - { side: axis,   place: Kupyansk,    attack: 24, defence: 11, line: close, ars: [4, 2] }
    note: The offensive opens. The Panzers go for the Oskol crossings.
  - combats:
      - { side: axis,   place: Novy Oskol,  attack: 28, defence: 6,  line: open,  ars: [5, 1] }
      - { side: soviet, place: Valuiki,     attack: 18, defence: 7,  line: open,  ars: [2, 4] }
    count: 1
  - count: 1
    note: A pause, to bring up fuel.
  - combats:
      - { side: axis,   place: Rossosh,     attack: 32, defence: 7,  line: open,  ars: [5, 2] }
      - { side: soviet, place: Ostrogozhsk, attack: 21, defence: 9,  line: close, ars: [3, 4] }
    count: 2
    note: Next turn, south along the Don. Keep 2 SP back for the railhead.
