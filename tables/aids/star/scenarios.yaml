source: Standard Tournament ASL Rules 2.0, by Gary Fortenberry (At The Point 11-12, 1992), sections M, T and SF
confidence: printed

# Each type has a row of points for each chit that can be in it.
# Objectives: who may buy them, how many, the least that each costs, and what each point spent is worth
# to its buyer (own) or to the other side (enemy).
# Rolls are one die each. Those with "only" are made on that size of board alone.
# "contests" are competitive rolls: for the choice of board edge, and for the first move.
types:
  - id: meeting
    name: Meeting Engagement
    points:
      - { chit: attack, purchase: 400, fortification: 0 }
    objectives:
      { chit: attack, most: 1, least: 0, own: 3, enemy: 3, destructible: false }
    placing: 9-11 hexes from every place where you enter; on Deluxe boards, in row G, H or I.
    announced: Kept secret until the first RPh of game turn 3.
    boards: { standard: two half-boards, deluxe: two Deluxe boards }
    contests: []
    rolls:
      - { id: rows,    name: Rows in play (never Q), only: standard, results: { 1-3: Rows A-P, 4-6: Rows R-GG } }
      - { id: board-1, name: First board,  results: { 1-3: Leave it, 4-6: Turn it 180° } }
      - { id: board-2, name: Second board, results: { 1-3: Leave it, 4-6: Turn it 180° } }
      - { id: first,   name: First move,   results: { 1-3: Axis moves first, 4-6: Allies move first } }
    start:
      - Both sides buy, and both enter from off board.
      - Snipers go anywhere on the map; the side that moves first places first.
      - 'Game turn 1: no road bonus, Double Time, ESB or Minimum Move. Vehicles have "4 MPs", as printed; the scan may have misread a fraction.'
      - 'The first side to enter has "¼" of its MF (FRD) in its first MPh, as printed; the scan may have misread the fraction. It has all its MF in the APh, and Soviet MMG and HMG cost no PP in that MPh.'

  - id: assault
    name: Assault
    points:
      - { chit: attack, purchase: 400, fortification: 0 }
      - { chit: idle,   purchase: 300, fortification: 100 }
    objectives:
      { chit: idle, most: 5, least: 5, own: 5, enemy: 5, destructible: true }
    placing: Anywhere in your set-up area. An upper floor needs a stairwell, and every floor under it must be an objective too.
    announced: The defender announces them before the attacker sets up.
    boards: { standard: two boards, deluxe: three Deluxe boards }
    contests: [edge]
    rolls:
      - { id: attacker, name: Board nearest the attacker, results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: defender, name: Board nearest the defender, results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: middle,   name: Middle board, only: deluxe, results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: whole,    name: The whole layout,           results: { 1-3: Turn it 180°, 4-6: Leave it } }
    start:
      - Both sides buy and hand their sheets to the director, the defender with a record of hidden units.
      - The defender sets up, may Bore Sight, and announces the objectives. The attacker then sets up off board.
      - Snipers go anywhere, the defender's first.
      - The attacker moves first.

  - id: static
    name: Static Front
    points:
      - { chit: idle, purchase: 350, fortification: 50 }
    objectives:
      { chit: idle, most: 3, least: 5, own: 2, enemy: 5, destructible: false }
    placing: Anywhere in your set-up area. An upper floor needs a stairwell, and every floor under it must be an objective too.
    announced: Both sides announce them before either sets up.
    boards: { standard: three boards, deluxe: three boards }
    contests: [edge, first]
    rolls:
      - { id: board-1, name: First board,      results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: board-2, name: Second board,     results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: board-3, name: Third board,      results: { 1-3: Turn it 180°, 4-6: Leave it } }
      - { id: whole,   name: The whole layout, results: { 1-3: Turn it 180°, 4-6: Leave it } }
    start:
      - Both sides buy, hand their sheets and records of hidden units to the director, and announce their objectives.
      - Both set up at once, with a spare board between them as a screen.
      - Then roll for the first move.
