source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), panic"
confidence: printed

die: 10
rows:
  - [1-6,  cover]
  - [7-8,  fire]
  - [9-10, move]
