source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant), read in translation
confidence: single-source

kind: repls
title: Soviet repls

awards:
  Fighter:   { core: true, use: 'Restores one Yak-1, Yak-7b, Yak-9, LaGG-3, La-5, MiG-3, P-39, P-40 or Hurri-II, this turn or never.' }
  Other Air: { id: otherAir, core: true, use: 'Restores one aircraft of another type, this turn or never; but no SB-2, I-15, I-16, G-2, TB-3 or Su-2.' }
  Pax:       { core: true }
  Eq:        { core: true }
  Truck:     { use: 'New Truck Points, whatever is in the dead pile.' }
  Artillery: { use: 'Brings back one artillery or Katyusha brigade. With none in the dead pile, the point is lost.' }
  Emergency: { use: Releases one counter from the Emergency pool. }

# The transcription runs from 4 to 12. A roll beyond either end is read on the end row.
dice: 2d6
columns:      [Fighter, Other Air, Pax, Eq, Truck, Artillery, Emergency]
rows:
  4 or less:  [0,       0,         0,   0,  0,     0,         0]
  5:          [0,       0,         1,   0,  0,     0,         0]
  6:          [0,       0,         2,   0,  0,     0,         0]
  7:          [1,       0,         2,   1,  0,     0,         0]
  8:          [1,       0,         3,   1,  0,     0,         0]
  9:          [1,       1,         4,   1,  0,     1,         0]
  10:         [2,       1,         5,   2,  1,     1,         1]
  11:         [2,       2,         6,   2,  1,     1,         2]
  12 or more: [3,       2,         6,   3,  2,     2,         2]

modifiers:
  - { year: 1941, value: -1 }
  - { year: 1942, value: 0 }
  - { year: 1943, value: 1 }
  - { fact: moscow, value: -3 }
when: { twice: don }

allocation:
  rows: { 1-3: gbii, 4-5: eatg, 6: focus }
  focusWhenAlone: cb

notes:
  - Eq cannot rebuild aircraft.
  - when: astrakhan
    text: Losing Astrakhan or Verkhniy Baskunchak costs 1 air repl. It is unconfirmed whether that means each column or both together, so take it off yourself.
