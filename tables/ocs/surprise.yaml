source: Operational Combat Series 4.3 (Multi-Man Publishing, 2018), rule 9.8, as transcribed in cashzero/ocsEngine, VANs135/smolensk, jcapuano328/ocs.react and theresia0168/ocs-assistant
confidence: cross-checked

# Two dice, plus the attacker's action rating, less the defender's. One more die gives the columns shifted.
regular: { defenderAtMost: 5, attackerAtLeast: 10 }
overrun: { defenderAtMost: 6, attackerAtLeast: 9 }

# The same for a hedgehog of any level.
hedgehog: -1
