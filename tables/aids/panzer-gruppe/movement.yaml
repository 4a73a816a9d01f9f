source: Panzer Gruppe playsheet (09.02.08), Movement
confidence: printed

# Added to 1D6.
rows:
  leg:       { name: Leg/Horse, engaged: -1, country: 2, road: 4 }
  motorised: { name: Motorised, engaged: 3,  country: 8, road: 12 }

hexCost: 2
