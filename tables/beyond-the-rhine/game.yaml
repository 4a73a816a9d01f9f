source: Two fan transcriptions (cashzero/ocsEngine, jcapuano328/ocs.react)
confidence: cross-checked

id: beyond-the-rhine
name: Beyond the Rhine
aliases: [BtR]
checked: >-
  No printed chart was seen. Two transcriptions agree on weather, repls and 150 of the 180 supply cells. The statuses and
  their shifts, caps, terrain and rebuilds come from one; the other changes the Allied statuses on other dates. The game
  may go on after 29 April 1945.
lacks: [the orders of arrival, the scenarios, the random events]
credits: >-
  By The Gamers, published by Multi-Man Publishing. The figures are from the fan transcriptions cashzero/ocsEngine and
  jcapuano328/ocs.react.

calendar: { first: '1944-09-05', last: '1945-04-29' }
sides: [allies, german]
