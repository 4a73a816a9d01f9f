source: One fan transcription (VANs135/smolensk)
confidence: single-source

kind: extra
name: random event
title: Axis random events (3.6)
when: { from: '1941-07-19', to: '1941-08-15' }
dice: 2d6
columns: [Result]
rows:
  2-3:   [Bf.110]
  4:     [He.111]
  5-9:   [Supply Train]
  10:    [Ju.52]
  11-12: [Ju.88]
awards:
  Bf.110: { use: Every aircraft of this type becomes inactive. }
  He.111: { use: Every aircraft of this type becomes inactive. }
  Ju.52: { use: Every aircraft of this type becomes inactive. }
  Ju.88: { use: Every aircraft of this type becomes inactive. }
  Supply Train: { use: 'Place 2 more SP in one detrainable hex. They take no rail cap.' }
notes: [Roll in the Axis Reinforcement Phase.]
