source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), loading and cavalry"
confidence: printed

# The share of its own speed that the transport pays to load or unload, rounded up.
loading: { leg: 0.5, towed: 1.5 }

# "firesUpTo" is the most speed factors that it can move and still fire; null is any number.
riders:
  - { id: cavalry,  name: Cavalry,  speed: 6, firesUpTo: 3,    overrun: 0 }
  - { id: cossacks, name: Cossacks, speed: 6, firesUpTo: null, overrun: 10, readings: [8] }
dismount: 3
remount: 1
