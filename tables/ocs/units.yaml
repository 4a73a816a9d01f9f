source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rules 5.0, 9.4, 9.5, 9.11, 9.13 and 12.4, as transcribed in cashzero/ocsEngine and VANs135/smolensk
confidence: cross-checked

# "attack: null" cannot attack. "ar" is added to the action rating, and "fixedAr" replaces it.
modes:
  - { id: combat,  name: Combat,  attack: 1,    defence: 1,   overruns: true }
  - { id: move,    name: Move,    attack: 1,    defence: 1,   overruns: true }
  - { id: dg,      name: DG,      attack: 1/2,  defence: 1/2, ar: -1, exploits: false }
  - { id: exploit, name: Exploit, attack: 1,    defence: 1,   overruns: true }
  - { id: reserve, name: Reserve, attack: null, defence: 1/2 }
  - { id: strat,   name: Strat,   attack: null, defence: 0,   fixedAr: 0 }

# An attacker takes this after any loss, and a defender once this share of its steps is gone.
stepLoss: { multiplier: 1/2, defenderFrom: 1/2 }
outOfSupply: 1/2
noCombatSupply: 1/2

# A terrain multiplier of "from" falls to "to" when the hex's level is at least the attacking unit's.
antiTank:
  from: 2
  to: 3/2
  hedgehog: heavy
  # The levels that a unit of each class can have, the usual one first.
  levels: { armor: [heavy], mech: [light, heavy], other: [none, heavy] }

# Combat supply, in tokens.
supply: { tokensPerSp: 4, attackPerStep: 1, defence: 2, smallDefence: 1, smallDefenceRe: 1 }

# An attack from more hexes than this earns no Exploit Mode.
maxExploitHexes: 2

# For the counters whose strength is not the printed one (3.2b, 13.1c, 13.4b).
hints:
  attacker: Leave out artillery and any strength in parentheses.
  defender: Artillery defends with 1; an HQ with 5, or 1 in Move Mode, at AR 0.
