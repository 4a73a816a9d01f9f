source: Two fan transcriptions that agree (VANs135/OCS_EASTERN, jcapuano328/ocs.react)
confidence: cross-checked

title: Ground
dice: { ground: 1d6 }
columns:          [Dry,  Mud, Freeze, Thaw]
rows:
  Sept 26-Oct 1:  [Auto, '-', '-',    '-']
  October 5-15:   [1-3,  4-6, '-',    '-']
  October 19-29:  [1-2,  3-6, '-',    '-']
  November 1-12:  [1-4,  '-', 5-6,    '-']
  November 15-29: [1-2,  '-', 3-6,    '-']
  December:       [1,    '-', 2-6,    '-']
  January:        ['-',  '-', 1-5,    6]
  February:       ['-',  '-', 1-5,    6]
  March:          ['-',  1-4, 5-6,    '-']
  April:          [1-2,  3-6, '-',    '-']
notes: [A scenario gives the weather of its first turn.]

waters:
  - { id: minor-river, name: minor rivers }
  - { id: major-river, name: major rivers }
  - { id: swamp, name: swamps }
  - { id: volga-class-river, name: the Volga-class river }

# No source gives the movement costs of a Thaw.
grounds:
  - { id: dry, name: Dry, movement: dry }
  - { id: mud, name: Mud, movement: mud }
  - { id: freeze, name: Freeze, colour: blue, movement: freeze, frozen: [minor-river, major-river, swamp] }
  - { id: thaw, name: Thaw, effect: Play a Simulcast turn (series 2.4). }

flights:
  - { id: normal, name: Normal }
  - { id: limited, name: Limited, restricted: true }
  - { id: none, name: None, aliases: ['No'], text: No flight, restricted: true, effect: No missions. }

# From VANs135/OCS_EASTERN alone.
streaks:
  - id: river-ice
    name: River ice
    ground: freeze
    turns: 3
    effect: The Volga-class river is iced from the next turn on (1.4b).
    ice:
      waters: [volga-class-river]
      turns: 3
      melts: The ice melts. Our source does not say whether during this turn or after it, so agree on that.
  - id: april-mud
    name: April mud
    ground: mud
    turns: 3
    from: '1944-04-01'
    effect: The campaign ends at once (1.8).
