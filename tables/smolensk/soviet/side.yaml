source: Two fan transcriptions that agree (VANs135/smolensk, jcapuano328/ocs.react)
confidence: cross-checked

name: Soviet
aliases: [Soviets, Russian]
steps: [supply, repls, special-repls]

# From VANs135/smolensk alone.
reminders:
  - name: Frontal Reserves
    on: '1941-07-22'
    text: '2 SP. Convert 12-1-4 Mtr Div (69) into 16-2-5 Mtr Div (107). Rebuild an IL.2, and an HQ or artillery unit, for free.'
  - name: Frontal Reserves
    on: '1941-08-01'
    text: '2 SP. Convert 16-1-3 Tk Div (57) into 8-1-5 Tk Rgt (114). Rebuild an IL.2, and an HQ or artillery unit, for free.'
  - name: Frontal Reserves
    on: '1941-09-01'
    text: '2 SP. Convert 12-1-4 Mtr Div (103) into 10-0-1 Inf Div (103). Rebuild an IL.2, and an HQ or artillery unit, for free.'
  - { name: Slow mobilization (2.4), on: '1941-07-12', text: 'Divisions freed: 2 of 30th Army.' }
  - { name: Slow mobilization (2.4), on: '1941-07-15', text: 'Divisions freed: 3 of 30th Army, 3 of 28th Army, 3 of 24th Army.' }
  - { name: Slow mobilization (2.4), on: '1941-07-19', text: 'Divisions freed: 5 of 28th Army, 5 of 24th Army.' }
  - { name: Slow mobilization (2.4), on: '1941-07-22', text: 'Divisions freed: 3 of 24th Army.' }
  - name: Rules from this turn
    on: '1941-07-08'
    text: 'Movement is halved this turn. Operational Limits start (2.3e).'
  - name: Rules from this turn
    on: '1941-07-19'
    text: 'Entry L closes (2.1a).'
  - name: Rules from this turn
    on: '1941-08-01'
    text: 'Hedgehog building and Strat Mode begin. Hedgehogs are limited to level 1 (1.3b). Operational Limits end (2.3e).'
  - name: Rules from this turn
    on: '1941-08-19'
    text: 'Entry E closes (2.1a). Early Decision checks start (5.0b). Special repls end.'
