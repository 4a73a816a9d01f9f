source: One fan transcription (VANs135/smolensk)
confidence: single-source

kind: extra
name: special repls
title: Soviet special repls (1.6c)
when: { to: '1941-08-15' }
dice: 1d6
columns: [Result]
rows:
  1-2:   ['Division & Supply Cache']
  3-6:   ['Division & Alarm unit']
awards:
  Division: { use: 'A dead 12-2-2, 11-1-1 or 10-0-1.' }
