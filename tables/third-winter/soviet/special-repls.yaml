source: Two fan transcriptions that agree (VANs135/OCS_EASTERN, jcapuano328/ocs.react)
confidence: cross-checked

kind: extra
name: special repls
title: Soviet special repls
when:
  after: { step: repls, award: sr }
dice: 1d6
columns: [Result]
rows:
  1:     [HH]
  2:     [Arty]
  3:     [AA]
  4:     [HQ]
  5:     [Pontoon]
  6:     [Assault]
notes: [A result lapses if it is not used.]
