source: Standard Tournament ASL Rules 2.0, by Gary Fortenberry (At The Point 11-12, 1992), rules R5 and OR1.1
confidence: printed

# What befell a unit, who scores for it, and how many times its listed cost.
# "special" stands for whatever further victory conditions the director sets.
fates:
  - { id: eliminated,    name: Eliminated,                      to: enemy, times: 1 }
  - { id: captured,      name: Captured,                        to: enemy, times: 1 }
  - { id: prisoner-exit, name: Captured and taken off the map,  to: enemy, times: 2 }
  - { id: enemy-edge,    name: Exited by the enemy edge,        to: owner, times: 1 }
  - { id: friendly-edge, name: Left by a friendly edge,         to: enemy, times: 1 }
  - { id: recalled,      name: Vehicle recalled,                to: enemy, times: 0.5, roundDown: true, vehiclesOnly: true }
  - { id: special,       name: Award under a special condition, to: owner, times: 1 }

# A leader is worth (morale - leadership modifier) times this.
leader: 10

# To whoever holds the optional reroll chit at the end.
rerollChit: 10
