source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), point costs"
confidence: printed

# The text does not say what the two or three figures of a cost stand for.
rows:
  #  Unit              Points      From
  - [PT34/76,          25-13-7,    Late-43]
  - [PT34/85,          29-15-8,    Early-44]
  - [Pz IV “Flail”,    +1-+1-+1,   Early-43]
  - [Cavalry,          30-15,      '']
  - [Cossacks,         35-17,      '']
  - [Bicycles,         4-2,        '']
  - [Skiing equipment, 4-2,        '']
