source: One fan transcription (VANs135/OCS_EASTERN)
confidence: single-source

kind: extra
name: random event check
title: Random event check (1.9)
when: { notIn: ['8', '9'] }
dice: 1d6
columns: [Result]
rows:
  1-4:   [Common table (11-66)]
  5:     [Rare table (11-66)]
  6:     [No event]
awards:
  Common table: { use: 'Roll on your printed table, which we lack.' }
  Rare table: { use: 'Roll on your printed table, which we lack.' }
notes: ['For the campaigns: after the weather, before the first-player roll.']
