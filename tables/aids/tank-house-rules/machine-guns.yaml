source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), machine guns"
confidence: printed

# The ten values have no headings in the text. "defence" is added to a soft target's GP defence.
guns:
  - { id: LMG, values: [10, 9,  8,  7,  6,  5,  4,  3, 2, 1], points: 9,  defence: 0,  german: true }
  - { id: MMG, values: [20, 18, 16, 14, 12, 10, 8,  6, 4, 2], points: 13, defence: -2, german: true }
  - { id: HMG, values: [30, 27, 24, 21, 18, 15, 12, 9, 6, 3], points: 17, defence: -3, german: false }
