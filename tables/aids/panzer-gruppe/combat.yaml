source: Panzer Gruppe playsheet (09.02.08), Combat and Logistics
confidence: printed

multipliers:
  armour-in-open:        2
  stationary:            2
  fortified:             3
  terrain:               2
  stationary-in-terrain: 3
  heavy-artillery:       2
  low-supply:            0.5
  isolated:              0.5

drawLoss: 1
# By the higher score as a multiple of the lower. Each loser's unit loses "loss", and each winner's is hit on "hitOn" or more.
victories:
  - { name: Minor victory,    times: 1, loss: 1, hitOn: 3 }
  - { name: Tactical victory, times: 2, loss: 2, hitOn: 4 }
  - { name: Major victory,    times: 3, loss: 3, hitOn: 6 }
hitLoss: 1
truckLoss: 1
