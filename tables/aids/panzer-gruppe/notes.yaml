source: "Panzer Gruppe: Large Scale Armoured Warfare, the playsheet of 09.02.08, which names no author"
confidence: printed

cards:
  Scale and stacking:
    - A hex is 10 km and a turn is a day. A base stands for a brigade, a regiment or a weak division.
    - A hex holds two units, or three from one division or Russian corps and one higher-level unit. A scenario can change this.
  Terrain and engineers:
    - A hex costs 2 MP. Difficult terrain costs 1 more, or is impassable. Only one unit can use road movement in a hex.
    - Engaged units can cross minor rivers and canals. A major river takes a bridge or an engineer unit.
    - Fortifications can be passed only at the engaged rate. Engineers open a way through one hex of them a day.
    - An escarpment is difficult terrain against an attack from across it. A motorised unit needs a whole day to cross.
  Attacks and exploitation:
    - An attack takes on every enemy unit in the hex. Support, logistic and artillery units cannot start one.
    - Adjacent support and HQ units can join a combat, as can field guns and rockets at 1 hex and heavy guns at 2. They share its losses.
    - A retreat can pass through friends. A unit with no way back is eliminated.
    - Mech and cavalry units that did not fight can exploit from behind a successful attack that had a mech unit in it.
  Supply routes:
    - A route runs through friendly territory to a supply head, or to a road that was controlled when the day began.
    - A unit reaches as far as a disengaged move, rolled apart from its movement. Trucks and carts extend that, and can form a chain.
    - Trucks and carts stop working at 0 SP.

missing:
  - How initiative is decided, how zones of control work, and how far a retreat goes.
  - The map and scenarios, with their forces, endurance, air state and supply capacity.
  - The movement row for lorried units. Both rows are shown.
  - Which unit of a formation takes a loss from the air. You choose.
  - The faces of an average die. The usual 2, 3, 3, 4, 4, 5 are used.
  - How halves and ratings are rounded. Fractions are kept, and ratings go to two decimals.

readings:
  - number: 1
    text: Disengaged movement is printed as D6+2/4 and D6+8/12.
    read: The first figure is for cross-country and the second for roads.
  - number: 2
    text: A cost of 2 MP a hex trails the stacking rule.
    read: It is the cost of every hex, so an engaged unit needs 2 MP to assault.
  - number: 3
    text: Air inferiority can take movement below 0.
    read: It stops at 0.
  - number: 4
    text: Air losses and reorganisation name no die.
    read: It is a D6, so a unit with 6 SP or more cannot recover.
  - number: 5
    text: Supply reach is a disengaged move with a roll of its own.
    read: Air inferiority shortens it, but only a real move risks an air loss.
  - number: 6
    text: Several multipliers can apply to one unit.
    read: Only the best counts, and then any halving for supply.
  - number: 7
    text: Artillery in support adds base SP, but heavy artillery is doubled against fortifications.
    read: The doubling wins.
  - number: 8
    text: The results speak of A and B, and do not say what a hit costs.
    read: A is whichever side scores higher, and a hit costs 1 SP.
  - number: 9
    text: An air strike loses SP from adverse results, and its losses come off its die.
    read: It takes losses like any unit on its side, and never adds less than 0.
  - number: 10
    text: A base that is attacked at 0 SP is removed.
    read: It goes before the dice. If the hex then holds only trucks, or nothing, no dice are rolled.
  - number: 11
    text: Artillery without full supply cannot fire, and the loser retreats.
    read: Such artillery still defends its own hex. Units that support from a distance do not retreat.
  - number: 12
    text: Resupply climbs from isolated to low to normal, at no stated pace.
    read: It climbs one step a day. A unit already on low supply that is cut off becomes isolated.
  - number: 13
    text: Reorganisation needs a unit to be out of enemy ZOC, “including in fortifications”.
    read: Fortified units ignore ZOC, as they do in combat.
  - number: 14
    text: Armour is doubled in the open against an enemy in the open.
    read: That holds for attacker and defender, and across a river, but not when the hex is fortified.
  - number: 15
    text: The sheet has “square” for hex, “Escarments”, and a stray “two” in average endurance.
    read: These are taken as misprints.
