source: Tactiques PBDYO scenario TAC 4, by Jean-Luc Béchenec (1995)
confidence: printed

id: tac-4
name: TAC 4 The Technical College
place: Berlin, 1 May 1945
date: 1945-05
turns: 6
boards: [23, 20]
victory: The Poles win by holding building 20E7 or 20H3 at the end.
notes:
  - Only hexrows A to P are in play.
  - Moderate, clear, no wind at the start. Building 23O8 is fortified throughout.

sides:
  - id: german
    name: German
    force: Waffen-SS and Volkssturm
    list: german-1945
    columns: [ss, volkssturm]
    budget: 20
    reinforcements: [0, 40]
    elr: [2, 3]
    san: [5, 6]
    onBoard: true
    movesFirst: false
    barsTypes: [O, P]
    spendAtLeast: { column: volkssturm, points: 12 }
    buyAtMost: { group: I4, count: 5 }
    notes:
      - Sets up first, on or southwest of hexrow 20P5-23A3.
      - Reinforcements come from the southeast edges, between 20I1 and 20A5.
      - No OBA or air support, at least 12 SPP on the Volkssturm column, and five I4 at most.
      - Four fortified building Locations are free, outside the limit on fortifications. Note them in secret.
  - id: polish
    name: Polish
    force: 1st Polish Division
    list: polish-1945
    columns: [rifle]
    budget: 35
    reinforcements: [0, 40]
    elr: [3, 4]
    san: [2, 3]
    onBoard: true
    movesFirst: true
    notes:
      - Moves first, after setting up on or northwest of hexrow 20P8-23A6.
      - Reinforcements come from the northwest edges, between 23P1 and 23I10 up to turn 2, then between 20M1 and 23I10.
      - Offboard observers stand at level 2 on the south edge or the west edge of board 26. That board is not in this scenario, so agree on a place.
      - AFV crews cannot choose to abandon their vehicles.
