source: Tactiques PBDYO scenario TAC 1, by Jean-Luc Béchenec, Sylvain Ferreira and Philippe Naud (1994)
confidence: printed

id: tac-1
name: TAC 1 Sky and Mud
place: South of Pont-du-Fahs, Tunisia, 22 December 1942
date: 1942-12
turns: 9
boards: [4, 18]
victory: The French win by meeting, at the end, the one aim that they chose in secret.
aims:
  - Hold 13 of the 17 buildings on boards 4 and 18
  - Exit 20 VP in Good Order by the east edge, not counting prisoners
  - Clear the road 4GG5-Y3-18Q9-Q7-P6-I1 of Good Order Italians
notes:
  - Wet, overcast, no wind at the start.
  - Vehicles get no road bonus, and AFV crews cannot choose to abandon them.

sides:
  - id: italian
    name: Italian
    force: Superga Division
    list: italian-tunisia
    columns: [superga]
    budget: 45
    reinforcements: [0, 25]
    elr: [2, 3]
    san: [2, 5]
    onBoard: true
    movesFirst: false
    notes:
      - Sets up first, on or east of hexrow Z.
      - Reinforcements come from the east edge, where offboard observers stand at level 3.
  - id: french
    name: French
    force: 4th RCA
    list: french-tunisia
    columns: [rca]
    budget: 75
    reinforcements: [0, 50]
    elr: [3, 3]
    san: [2, 3]
    onBoard: false
    movesFirst: true
    choosesAim: true
    notes:
      - Moves first, entering by the west edge from turn 1.
      - Reinforcements come from the west edge, where offboard observers stand at level 3.
