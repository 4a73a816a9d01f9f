source: Tactiques PBDYO scenario TAC 2, by Philippe Naud and Jean-Luc Béchenec (1994)
confidence: printed

id: tac-2
name: TAC 2 The Path of Glory
place: Near Diedersdorf, Germany, 18 April 1945
date: 1945-04
turns: 9
boards: [17, 33, 61]
victory: The Russians win by meeting, at the end, the one aim that they chose in secret.
aims:
  - Hold every building from hexrow I to W on board 17
  - Exit 40 VP in Good Order by the west edge, not counting prisoners
  - Score at least 20 CVP, and more than the Germans
notes:
  - Moderate, clear, no wind at the start.
  - AFV crews cannot choose to abandon their vehicles.

sides:
  - id: german
    name: German
    force: Muencheberg Division
    list: german-1945
    columns: [panzer]
    budget: 70
    reinforcements: [0, 50]
    elr: [2, 3]
    san: [2, 6]
    onBoard: true
    movesFirst: false
    notes:
      - Sets up first, on boards 17 and 33.
      - Reinforcements come from the west edge, where offboard observers stand at level 2.
  - id: russian
    name: Russian
    force: 1st Guard Armored Army
    list: russian-1945
    columns: [tank]
    budget: 120
    reinforcements: [0, 50]
    elr: [4, 4]
    san: [2, 3]
    onBoard: false
    movesFirst: true
    choosesAim: true
    notes:
      - Moves first, entering by the east edge from turn 1.
      - Reinforcements come from the east edge, where offboard observers stand at level 2.
