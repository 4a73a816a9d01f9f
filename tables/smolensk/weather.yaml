source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

title: Flight
dice: { flight: 1d6 }
columns:         [Limited, Normal]
rows:
  July 8-Sept 8: [1,       2-6]
notes: [The ground never changes.]

flights:
  - { id: limited, name: Limited, restricted: true, movementOnly: true, effect: 'Aircraft fly only in the Movement Phase, and make no hip shoots.' }
  - { id: normal, name: Normal, effect: Aircraft fly in every phase. }
