source: Panzer Gruppe playsheet (09.02.08), Definitions and Combat
confidence: printed

# "digsIn" units gain from being stationary and from fortifications. "reach" is in hexes: a unit with one can
# add its SP from outside the hex. Only a unit that "assaults" can start an attack. "moves" is the mobility
# that a new unit is offered; the sheet gives tanks as its example of mech.
arms:
  infantry:        { name: Infantry,        assaults: true,  digsIn: true,  fires: false, reach: null, moves: leg }
  armour:          { name: Armour,          assaults: true,  digsIn: false, fires: false, reach: null, moves: motorised }
  support:         { name: Support,         assaults: false, digsIn: true,  fires: false, reach: 1,    moves: leg }
  hq:              { name: HQ,              assaults: false, digsIn: false, fires: false, reach: 1,    moves: leg }
  field-artillery: { name: Field guns,      assaults: false, digsIn: false, fires: true,  reach: 1,    moves: leg }
  rockets:         { name: Rockets,         assaults: false, digsIn: false, fires: true,  reach: 1,    moves: leg }
  heavy-artillery: { name: Heavy guns,      assaults: false, digsIn: false, fires: true,  reach: 2,    moves: leg }
  logistic:        { name: Trucks or carts, assaults: false, digsIn: false, fires: false, reach: null, moves: motorised }
  air:             { name: Air strike,      assaults: false, digsIn: false, fires: false, reach: null, moves: leg }

# "rows" are of the movement table. The sheet names none for lorried units, so both are shown.
mobilities:
  leg:       { name: Leg or horse-drawn, rows: [leg],            exploits: false, mech: false }
  cavalry:   { name: Cavalry,            rows: [leg],            exploits: true,  mech: false }
  lorried:   { name: Lorried,            rows: [leg, motorised], exploits: false, mech: false }
  motorised: { name: Mot or mech,        rows: [motorised],      exploits: true,  mech: true }

# A hex holds "any" units, or "oneFormation" units of one division with "higherLevel" more.
stacking: { any: 2, oneFormation: 3, higherLevel: 1 }
