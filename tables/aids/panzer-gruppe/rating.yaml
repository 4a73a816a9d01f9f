source: Panzer Gruppe playsheet (09.02.08), Rating Forces
confidence: printed

# How many make 1 SP. "tanksAlternative" is a figure that the author only suggests.
battalions: 1
tanks: 30
tanksAlternative: 45
guns: 30
# The most that troop quality, and a qualitative edge, each add or take away.
adjustment: 1
