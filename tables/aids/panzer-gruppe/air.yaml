source: Panzer Gruppe playsheet (09.02.08), Air Power
confidence: printed

# A formation whose movement die is this risks a loss of this many SP.
attackedOn: 1
loss: 1

# The moving side's air state, the roll that makes the loss, and the change to each movement row.
states:
  complete-superiority: { name: Complete superiority, lossOn: 6, leg: 0,  motorised: 0 }
  partial-superiority:  { name: Partial superiority,  lossOn: 5, leg: 0,  motorised: 0 }
  parity:               { name: Parity,               lossOn: 4, leg: 0,  motorised: 0 }
  partial-inferiority:  { name: Partial inferiority,  lossOn: 3, leg: 0,  motorised: -1 }
  complete-inferiority: { name: Complete inferiority, lossOn: 2, leg: -1, motorised: -2 }

strikeSp: 5
# Not printed: these faces are the usual convention.
averageDie: [2, 3, 3, 4, 4, 5]
