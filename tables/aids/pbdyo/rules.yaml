source: Tactiques PBDYO rules, translated by Laurent Cunin and presented by Coastal Fortress
confidence: printed

# How the files in lists/ are written:
#   a / b        variants of one group, in the same order in every cell; a single value covers them all
#   LMG^2        one for every two groups bought; ^? where the source has lost the number
#   HS           half-squads of the kind that the row's note gives; a double cost then goes with the kind
#   -            any number may be bought        NA   cannot be bought        1   one at most
#   4 x I1:3     each copy needs four groups from I1 to I3; (I1+I3) names them one by one
#   classes      only those that a row's name gives; the player is asked for the rest
#   readings     where a row differs from the source, or the source is in doubt

types:
  - { id: I, name: Infantry }
  - { id: G, name: Guns }
  - { id: A, name: AFVs }
  - { id: S, name: SP guns }
  - { id: O, name: OBA }
  - { id: P, name: Air }
  - { id: T, name: Transport }
  - { id: C, name: Horses }

# 1.3, 2.13, 2.3, 2.4 and 2.24
balancePercents: [0, 5, 10, 15]
surchargePercent: 50
sanCost: 1
elrPercent: 20
planeStayPercent: 15

# 2.23
artillery:
  modules: { budget: 50, below: 1, above: 2 }
  # The first is the usual one.
  ammunition:
    - { id: normal, percent: 0 }
    - { id: scarce, percent: -20 }
    - { id: plentiful, percent: 20 }
  registeredHex: { cost: 2, most: 2 }
  observer: 1
  plane: 2.5
  barragePercents: { creeping: 100, converting: 150 }
  # An observation plane or a converting barrage needs this date and calibre, and is not for rockets.
  restricted: { from: 1943, calibre: 100 }

# 2.212 and 2.22. The grades are those that the source names.
leaders:
  weights: { elite: 1.3, line: 1, green: 0.75 }
  usual: { grades: [8-0, 8-1, 9-1, 9-2], remainder: 7-0 }
  japanese: { grades: [8-0, 9-0, 9-1], remainder: 8-0 }
  armour: { grades: [8-1, 9-1, 9-2, 10-2] }

# 2.5. "japanese" is the percentage of the price that the Japanese pay.
fortifications:
  fppForOneSpp: 10
  budgetPercent: 15
  minePercent: 20
  hiddenPercent: 10
  items:
    - { id: foxhole-1,   name: Foxhole (1 squad),            fpp: 1 }
    - { id: foxhole-2,   name: Foxhole (2 squads),           fpp: 2 }
    - { id: foxhole-3,   name: Foxhole (3 squads),           fpp: 3 }
    - { id: trench,      name: Trench,                       fpp: 7,  japanese: 50 }
    - { id: at-ditch,    name: AT ditch,                     fpp: 21 }
    - { id: ap-mine,     name: AP mine factor,               fpp: 1,  japanese: 150, mine: true }
    - { id: at-mine,     name: AT mine factor,               fpp: 3,  japanese: 150, mine: true }
    - { id: daisy-chain, name: Daisy chain factor,           fpp: 3,  mine: true, reinforces: true }
    - { id: roadblock,   name: Roadblock,                    fpp: 12, perBoard: 3 }
    - { id: wire,        name: Wire,                         fpp: 5,  japanese: 150 }
    - { id: pillbox,     name: Pillbox,                      fpp: 3,  japanese: 50, byValues: true }
    - { id: fortified,   name: Fortified Location or tunnel, fpp: 25, japanese: 50 }
    - { id: hip-squad,   name: HIP squad,                    fpp: 4,  hides: 1 }
    - { id: hip-half,    name: HIP half-squad,               fpp: 3,  hides: 0.5 }
    - { id: hip-smc,     name: HIP SMC,                      fpp: 2 }
    - { id: concealment, name: '"?" counter',                fpp: 2,  japanese: 50 }
    - { id: booby-a,     name: Booby traps A,                fpp: 10 }
    - { id: booby-b,     name: Booby traps B,                fpp: 20 }
    - { id: booby-c,     name: Booby traps C,                fpp: 30 }
    - { id: set-dc,      name: Set DC,                       fpp: 12, needs: DC }
    - { id: panji,       name: Panji hexside,                fpp: 2 }
    - { id: cave,        name: Cave,                         fpp: 20, later: { from: 1944, fpp: 10 } }
    - { id: tetrahedron, name: Tetrahedron,                  fpp: 3 }

# 2.6 and 2.64
reinforcements:
  turns: [2,   3,   4,   5,   6,   7,   8,   9,   10,  11,  12]
  # By the number of the side's own player turns.
  factors:
    6:   [1.2, 1.5, 2,   '-', '-', '-', '-', '-', '-', '-', '-']
    7:   [1.2, 1.4, 1.7, 2.3, '-', '-', '-', '-', '-', '-', '-']
    8:   [1.1, 1.3, 1.6, 2,   2.6, '-', '-', '-', '-', '-', '-']
    9:   [1.1, 1.3, 1.5, 1.8, 2.3, 3,   '-', '-', '-', '-', '-']
    10:  [1.1, 1.3, 1.5, 1.7, 2,   2.5, 3.3, '-', '-', '-', '-']
    11:  [1.1, 1.2, 1.4, 1.6, 1.8, 2.2, 2.7, 3.6, '-', '-', '-']
    12:  [1.1, 1.2, 1.3, 1.5, 1.7, 2,   2.4, 3,   4,   '-', '-']
    13:  [1.1, 1.2, 1.3, 1.4, 1.6, 1.9, 2.2, 2.6, 3.3, 4.3, '-']
    14:  [1.1, 1.2, 1.3, 1.4, 1.6, 1.8, 2,   2.3, 2.8, 3.5, 4.7]
  # Every row has dashes for this many turns at the end.
  closedTurns: 2
  # The highest dr that lets a module in: a turn early, on time, a turn late.
  randomEntry: [2, 3, 6]

# What the source leaves open, for the players to settle. "usual" holds until they choose "other".
rulings:
  fifty:
    question: OBA modules at a base budget of exactly 50
    usual: One
    other: Two
  balanced:
    question: Limits and prices that are a share of the base budget
    usual: Before balance
    other: After balance
  compound:
    question: Several percentages on one group
    usual: On the list price
    other: On the running total
  freeSquads:
    question: Free squads earn leaders
    usual: 'Yes'
    other: 'No'
  japaneseRounding:
    question: Japanese fortification prices round up
    usual: For each piece
    other: For each kind
  elrGroups:
    question: Polish note E allows a higher ELR
    usual: Only with I1 or I3
    other: Only without them

# How this aid reads the rules where they are silent. A result names those that it leans on.
readings:
  - number: 1
    text: The rules do not say which copies of a group pay for an unmet condition.
    read: Only those that lack support do. Support goes where it saves most, and free groups use none up.
  - number: 2
    text: Purchases on two columns are said to be independent.
    read: Each has its own modules, weapons and leaders. Points set aside for a module count as spent on a column only once they buy groups.
  - number: 3
    text: The reinforcement table has unexplained dashes, and covers only some game lengths.
    read: A dash bars that turn. Outside the table the factor is not rounded, and the last two turns are barred, as in every printed row.
  - number: 4
    text: Squad equivalents are not defined.
    read: A half-squad counts as half a squad, for leaders and for HIP.
  - number: 5
    text: The French list has a second ALG for US vehicles, and no rule for a mix.
    read: Each kind is divided by its own ALG, and the two are added.
  - number: 6
    text: Mines are limited to a share of the FPP, which may mean those bought or those spent.
    read: It is those bought. Enough are bought to keep mines within their share, even if some go unspent.
  - number: 7
    text: Air rows have a bare 1 for a condition.
    read: It means one such group at most.
