source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), GP fire and mines"
confidence: printed

# These rules apply only at more than this many hexes.
beyond: 16
movingModifier: -10
# Ranges at which even a moving vehicle uses its NM GP Factor.
nmFactorAt: 17-18
# Hexes that a miss scatters.
scatter: { short: 1, long: 2 }
# HE of this calibre or more clears a hex of mines. Off-board artillery always counts.
clearsMines: 105
