source: Tactiques PBDYO scenario TAC 3, by Sylvain Ferreira (1995)
confidence: printed

id: tac-3
name: TAC 3 Baintsagan
place: Nomonhan, 3 July 1939
date: 1939-07
turns: 8
boards: [29, 28, 26, 27]
victory: The Russians win by ending with more CVP than the Japanese. Prisoners are not doubled.
notes:
  - Boards 26 and 27 are in play from hexrow A to P only.
  - Dry, clear, Light Dust, no wind at the start. Hammada counts as brush.

sides:
  - id: japanese
    name: Japanese
    force: 23rd and 7th Divisions
    list: japanese-china
    columns: [infantry]
    budget: 70
    reinforcements: [0, 30]
    elr: [3, 4]
    san: [4, 5]
    onBoard: false
    movesFirst: true
    barsObservers: true
    notes:
      - Moves first, entering by the north edge on turn 1. Reinforcements come from there too.
      - No offboard observers.
      - MOL are free against vehicles. Pay for them only to use them on infantry too.
  - id: russian
    name: Russian
    force: 36th Motorized Division, 7th Mechanized and 11th Tank Brigades
    list: russian-china
    columns: [motorized, tank]
    budget: 70
    reinforcements: [0, 50]
    elr: [3, 4]
    san: [2, 3]
    onBoard: false
    movesFirst: false
    notes:
      - Moves second, entering from turn 1 by the south edge or the west edge of board 26.
      - Reinforcements come from the same edges, where offboard observers stand at level 0.
