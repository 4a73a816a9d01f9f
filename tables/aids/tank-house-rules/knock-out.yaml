source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), GP vehicle knock out"
confidence: printed

# Calibre in mm, and the NM GP Defense values that it can knock out.
rows:
  - [125+,    1-5]
  - [100-124, 1-4]
  - [75-99,   1-3]
  - [50-74,   1-2]
  - [30-49,   1]
