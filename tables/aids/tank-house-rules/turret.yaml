source: "Additions, Clarifications and Corrections (unsigned house rules for a tank game), turret facing"
confidence: printed

die: 10

# By TAW in relation to the turret. "on" is the span of the die that gives a location.
aspects:
  - { id: F,    name: F 0°,   angle: 0,  hits: [{ location: TF or GM }] }
  - { id: S,    name: S 0°,   angle: 0,  hits: [{ location: TS }] }
  - { id: R,    name: R 0°,   angle: 0,  hits: [{ location: TR }] }
  - { id: FS30, name: FS 30°, angle: 30, hits: [{ location: TF or GM, on: 1-8 }, { location: TS, on: 9-10 }] }
  - { id: FS45, name: FS 45°, angle: 45, hits: [{ location: TF or GM, on: 1-5 }, { location: TS, on: 6-10 }] }
  - { id: FS60, name: FS 60°, angle: 60, hits: [{ location: TF or GM, on: 1-2 }, { location: TS, on: 3-10 }] }
  - { id: RS30, name: RS 30°, angle: 30, hits: [{ location: TR, on: 1-8 },       { location: TS, on: 9-10 }], readings: [2] }
  - { id: RS45, name: RS 45°, angle: 45, hits: [{ location: TR, on: 1-5 },       { location: TS, on: 6-10 }], readings: [2] }
  - { id: RS60, name: RS 60°, angle: 60, hits: [{ location: TR, on: 1-2 },       { location: TS, on: 3-10 }], readings: [2] }

# The aspect of a target that is returning fire, whatever the angle.
returningFire: F

# A hit here is settled by a further roll, with the HT numbers for 0° multiplied.
furtherRoll: { location: TF or GM, htTimes: 3 }
