source: Two fan transcriptions that agree (VANs135/OCS_EASTERN, jcapuano328/ocs.react)
confidence: cross-checked

kind: extra
name: special repls
title: Axis special repls
when:
  after: { step: repls, award: sr }
dice: 1d6
columns: [Result]
rows:
  1:     [Arty + Tiger]
  2:     [Flak + Tiger]
  3:     [HQ]
  4-6:   [HH + Alert]
notes: ['A result lapses if it is not used, except a Tiger while none is dead.']
