name: A guard disbanded by name is gone, and may be bought again
rules: great-powers
cites: [U5, R4]
position:
  base: empty
  stage: actions
  families: { fabii: { treasury: 6 } }
  armies: { rome-1: { at: latium, commander: fabii, units: { guard: 1, militia: 1 } } }
steps:
  - fabii: disband guard from rome-1
  - fabii: create guard
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families: { fabii: { guard: true, treasury: 0 } }
    armies: { rome-1: { units: { militia: 1 } } }
---
name: Assigning a guard recalls it from the other army, even from beyond reach
rules: great-powers
cites: [U4, R5]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: massalia, commander: fabii, units: { guard: 1, militia: 2 } }
    rome-2: { at: latium, commander: fabii, units: { militia: 1 } }
steps:
  - fabii: assign guard to rome-2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { units: { militia: 1 } }, rome-2: { units: { guard: 1, militia: 1 } } }
---
name: Orders for an emptied army lapse
rules: great-powers
cites: [R6]
position:
  base: empty
  stage: actions
  families: { fabii: { guard: true, hired: 1 } }
  powers: { rome: { levies: 1 } }
  armies:
    rome-1: { at: latium, commander: fabii, units: { militia: 1 } }
    rome-2: { at: umbria, commander: fabii, units: { guard: 1, militia: 1 } }
steps:
  - fabii: |
      disband 1 militia from rome-1
      assign guard, 1 merc to rome-1
      move rome-1 to Etruria
    cornelii: assign militia to rome-1
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: null, rome-2: { units: { militia: 1 } } }
    families: { fabii: { guard: true, hired: 0 } }
    powers: { rome: { levies: 0 } }
---
name: Strong militia keep their places against mercenaries
rules: great-powers
cites: [R5, B5]
position:
  base: empty
  stage: actions
  families: { fabii: { guard: true, hired: 1 } }
  powers: { rome: { freedom: 75 } }
  armies: { rome-1: { at: latium, commander: fabii, units: { militia: 4 } } }
steps:
  - fabii: |
      assign 1 merc to rome-1
      assign guard to rome-1
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { units: { guard: 1, militia: 4 } } }
---
name: Units that the army or the family lacks, and two places for the guard
rules: great-powers
cites: [R4, U4, T2]
position:
  base: empty
  stage: actions
  families: { fabii: { guard: true, hired: 1 } }
  armies:
    rome-1: { at: latium, commander: fabii, units: { militia: 2 } }
    rome-2: { at: umbria, commander: fabii, units: { militia: 1 } }
    rome-3: { at: samnium, commander: valerii, units: { militia: 1 } }
steps:
  - fabii: |
      disband 1 militia from rome-1
      disband 2 militia from rome-1
      disband rome-3
      recall guard
      assign guard to rome-1
      assign guard to rome-2
    valerii: assign guard to rome-3
expect:
  refused:
    - { seat: fabii, line: 2 }
    - { seat: fabii, line: 3 }
    - { seat: fabii, line: 4 }
    - { seat: fabii, line: 6 }
    - { seat: valerii, line: 1 }
---
name: The ruler cannot assign more than was levied
rules: great-powers
cites: [R1, T2]
position:
  base: opening
  stage: actions
  powers: { rome: { levies: 1 } }
steps:
  - cornelii: |
      assign militia to rome-1
      assign militia to rome-2
expect:
  refused:
    - { seat: cornelii }
---
name: An occupied or client tribe is no base
rules: great-powers
cites: [R2]
position:
  base: empty
  stage: actions
  powers: { rome: { levies: 2 } }
  spaces: { thrace: { occupier: rome }, nubia: { patron: rome } }
  armies:
    rome-1: { at: thrace, commander: fabii, units: { militia: 1 } }
    rome-2: { at: nubia, commander: valerii, units: { militia: 2 } }
steps:
  - cornelii: |
      assign militia to rome-1
      assign militia to rome-2
expect:
  refused:
    - { seat: cornelii, line: 1 }
    - { seat: cornelii, line: 2 }
---
name: A new ruler places the militia
rules: great-powers
cites: [R1, D4]
position:
  base: opening
steps:
  - fabii: |
      propose ruler Fabii
      propose levy in Latium
  - {}
  - fabii: assign militia to rome-2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-2: { units: { militia: 4 } } }
    families: { fabii: { influence: 12 }, cornelii: { influence: 10 } }
