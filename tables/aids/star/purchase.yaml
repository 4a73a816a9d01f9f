source: Standard Tournament ASL Rules 2.0, by Gary Fortenberry (At The Point 11-12, 1992), sections R1, R2 and P
confidence: printed

# The lower rated player gains this percentage of the difference in AREA ratings.
ratingBonus: 10

# The most that may be spent, as percentages of purchase points.
caps: { vehicles: 50, reinforcements: 25, objectives: 10 }

# The first points spent on vehicles buy this many times their value.
vehicles: { first: 60, times: 2 }

# The percentage off the price of infantry that arrives late.
reinforcements:
  - { turn: 2, discount: 20 }
  - { turn: 3, discount: 30 }
  - { turn: 4, discount: 40 }
  - { turn: 5, discount: 50 }

# The price of each step up, by chit.
san: { base: 2, attack: 10, idle: 5 }

elr:
  min: 1
  max: 5
  facingAfvs: -2
  squads: { elite: 1, first-line: 0, second-line: -1, green: -2 }

# One extra leader may be bought.
leaders:
  other:    { 10-3: 30, 10-2: 20, 9-2: 15 }
  japanese: { 10-2: 25, 10-1: 18, 10-0: 10 }
  finnish:  { 10-1: 15, 10-0: 10 }

# By the number of AFVs. A side has one at most.
armorLeaders: { 0-2: None, 3: 8-1, 4: 9-1, 5 or more: 9-2 }
