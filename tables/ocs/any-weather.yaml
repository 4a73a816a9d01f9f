# The states from which a player of "Any OCS game" picks. What they do is in each game's own rules, so none has an effect.
source: The states that the shipped games have between them
confidence: own

grounds:
  - { id: dry, name: Dry }
  - { id: mud, name: Mud }
  - { id: snow, name: Snow }
  - { id: freeze, name: Freeze }
  - { id: thaw, name: Thaw }

flights:
  - { id: normal, name: Normal }
  - { id: limited, name: Limited, restricted: true }
  - { id: none, name: None, text: No flight, restricted: true }
