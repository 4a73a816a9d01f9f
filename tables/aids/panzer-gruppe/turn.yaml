source: Panzer Gruppe playsheet (09.02.08), turn sequence
confidence: printed

phases:
  - { id: initiative,     name: Initiative and road control, hint: The sheet gives no way to decide initiative. Settle who controls each road now. }
  - { id: movement,       name: Movement,                    hint: "Also mark the units that reorganise, and dig infantry in." }
  - { id: combat,         name: Combat,                      hint: The attacker picks the order and the units. }
  - { id: exploit-move,   name: Exploitation movement,       hint: At the engaged rate. }
  - { id: exploit-combat, name: Exploitation combat,         hint: '' }
  - { id: reorganise,     name: Reorganise,                  hint: '' }
  - { id: supply,         name: Supply of both sides,        hint: '' }
