source: Two fan transcriptions that agree (VANs135/OCS_EASTERN, jcapuano328/ocs.react)
confidence: cross-checked

id: third-winter
name: The Third Winter
aliases: [Third Winter, TTW]
checked: >-
  No printed chart was seen. Two transcriptions agree on the weather and on the special repls' results. Supply, repls,
  terrain and the other rolls come from one. The scenarios' names are translated back from Chinese.
lacks: [the rail caps, the rebuild costs, the orders of arrival, the two tables of random events, most scenarios, the movement costs of a Thaw]
credits: >-
  By The Gamers, published by Multi-Man Publishing. The figures are from the fan transcriptions VANs135/OCS_EASTERN and
  jcapuano328/ocs.react.

calendar: { first: '1943-09-26', last: '1944-04-26', without: ['1944-02-29'] }
sides: [soviet, axis]
steps: [event-check]

scenarios:
  - id: '8'
    name: Scorpion in a Bottle
    aliases: [Scorpion]
    first: '1944-01-26'
    last: '1944-02-19'
    weather: { ground: freeze, flight: limited }
    notes:
      - This scenario has its own supply, which we lack. Take it from your scenario card.
      - A first Thaw on the last turn ends the game.
  - id: '9'
    name: 'Kirovograd: Armor Defense'
    aliases: [Kirovograd]
    first: '1944-01-05'
    last: '1944-01-19'
    firstPlayer: soviet
    weather: { ground: freeze, flight: limited, throughout: true }
    notes:
      - This scenario has its own supply, which we lack. Take it from your scenario card.
      - That its first weather holds on every turn is not confirmed.
