source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

name: Axis
aliases: [German, Germans]
steps: [supply, repls, special-repls, random-events, variable-exit]

# From VANs135/smolensk alone.
reminders:
  - name: Rules from this turn
    on: '1941-07-08'
    text: 'Hedgehogs are limited to level 1 (1.3b). Security Needs starts (3.3b). Guderian & Hoth starts (3.4).'
  - name: Rules from this turn
    on: '1941-07-19'
    text: 'Random events start (3.6).'
  - name: Rules from this turn
    on: '1941-08-19'
    text: 'Variable Exit checks start (3.3c). Early Decision checks start (5.0b). Special repls end. Guderian & Hoth ends (3.4). Random events end (3.6).'
