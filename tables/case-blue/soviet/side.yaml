source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant), read in translation
confidence: single-source

name: Soviet
aliases: [Soviets, Russian]
steps: [supply, repls]

# The historical Main Effort, from each month on.
focus:
  name: Main Effort
  from: { 1941-10: gbii, 1942-04: eatg, 1942-06: gbii, 1942-07: eatg }
  note: The historical one is mandatory, except in the linked game (GBII 1.5a).

figures:
  - name: Partisan attacks
    unit: for this month
    on: gbii
    unusedToPax: Unused attacks become Pax at Moscow at the month's end (GBII 3.6). Our sources give no rate, so take it from your rulebook.
    from: { 1941-10: 0, 1941-12: 1, 1942-03: 2, 1942-05: 3, 1942-06: 4, 1942-07: 6, 1942-08: 8, 1942-09: 10, 1942-10: 8, 1942-11: 6 }

facts:
  - id: stalingrad
    name: Stalingrad transportation
    hint: When that area is outside the play area. It counts from 19 Nov 1942 to 29 Jan 1943, and its meaning is unconfirmed.
    from: '1942-11-19'
    to: '1943-01-29'
  - { id: grozny, name: Germans hold Grozny, hint: 'The oil fields. That German control is meant is inferred from the sign.' }
  - { id: astrakhan, name: Germans hold Astrakhan, hint: 'Or the Verkhniy Baskunchak railway (E14.10), or both. German control is inferred.' }
  - id: moscow
    name: Germans hold Moscow
    hint: GBII 4.2a instead halves repls and rail cap and counts the supply roll as a 2. Which version governs is unconfirmed; overrule the result if you play that one.
  - { id: don, name: Germans north of the Don, hint: Any German unit between EatG C7.26 and C46.07. Repls are then rolled twice. }

reminders:
  - name: Rail limit
    text: Attack-capable units may not rail eastward until a German unit reaches row A41 or B41 (GBII 3.2).
    from: '1941-10-01'
    to: '1941-10-29'
  - { name: Rail limit, text: 'The limit on railing units east is over, if it was not already (GBII 3.2).', from: '1941-11-01', to: '1941-11-01' }
  - { name: Massive Assault, text: This is the first turn for one. Your scenario says how many you have (GBII 3.1)., from: '1941-12-01', to: '1941-12-01' }
  - { name: Aircraft, text: From this turn on they also fly in Exploitation (GBII 3.3b)., from: '1942-05-01', to: '1942-05-01' }
  - name: Optional rule
    text: If you play this GBII option, two dead infantry divisions of 12-2-2 or worse return each turn until 15 Aug.
    from: '1942-06-29'
    to: '1942-08-15'
