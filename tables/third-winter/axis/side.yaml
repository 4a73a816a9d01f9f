source: One fan transcription (jcapuano328/ocs.react)
confidence: single-source

name: Axis
aliases: [German, Germans]
steps: [supply, repls, special-repls, panzer-losses, rumanian-collapse]

facts:
  - id: iasi
    name: Soviets at Iasi
    hint: They hold both of its hexes, or have taken 3 RE off the map between C13.01 and C19.01.
