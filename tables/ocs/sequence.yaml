source: OCS series rules 4.3 (The Gamers, Multi-Man Publishing), 2.1-2.3, from an unofficial transcription
confidence: single-source

# The phases of one player turn, in order. Saved campaigns refer to them by id.
# `weather` lists what can bite there: the refit rate, movement costs, ice, supply paths, or limited flight.
# `charts` are those that it offers. A phase `with` another is shown beside that one, and needs no tap of its own.
phases:
  - id: refit
    name: Aircraft Refit
    with: movement
    weather: [refit]
    charts: [refit]
    steps: 'Inactive aircraft become active. Plan air drops.'
  - id: reinforcement
    name: Reinforcement
    admin: true
    with: movement
    weather: []
    charts: []
    steps: 'Scheduled arrivals, the supply roll, the repl roll, then rebuilds and consolidation.'
  - id: movement
    name: Movement
    weather: [movement, ice, flight-only-here]
    charts: [overrun, air-strike, breakout]
    steps: 'Breakout; movement with mode changes, overruns, construction, rail and sea; then air and ship barrages.'
  - id: supply
    name: Supply
    with: combat
    weather: [paths]
    charts: [attrition]
    steps: 'Top up internal stocks and trace supply. Units with no trace eat off the map, or go Out of Supply and roll for attrition.'
  - id: reaction
    name: Reaction
    with: combat
    opponent: true
    weather: [movement, ice, no-flight]
    charts: [overrun, barrage, air-strike]
    steps: 'Released reserves move at half MA and may overrun; then barrages. There is no combat.'
  - id: combat
    name: Combat
    weather: [ice]
    charts: [barrage, combat]
    steps: 'Artillery barrages, then combat.'
  - id: exploitation
    name: Exploitation
    weather: [movement, ice, no-flight]
    charts: [overrun, barrage, air-strike, combat]
    steps: 'Released reserves move at full MA and exploit units at half; then barrages and combat.'
  - id: clean-up
    name: Clean Up
    with: exploitation
    weather: []
    charts: []
    steps: "Remove your DG, exploit and fuel markers, and your opponent's trainbusting markers."
