source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

name: Axis
aliases: [German, Germans]
steps: [supply, repls, special-repls, random-events, variable-exit]
