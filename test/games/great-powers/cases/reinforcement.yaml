name: Militia join last and only into free places; spare units are disbanded
rules: great-powers
cites: [R1, R3, A7, U1]
position:
  base: empty
  stage: actions
  powers: { rome: { levies: 3 } }
  families: { fabii: { guard: true, hired: 2 } }
  armies:
    rome-1: { at: latium, commander: fabii, units: { militia: 2 } }
steps:
  - cornelii: assign 2 militia to rome-1
    fabii: assign guard, 1 mercenary to rome-1
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    powers: { rome: { levies: 0 } }
    families: { fabii: { hired: 0 } }
    armies: { rome-1: { units: { guard: 1, mercenary: 1, militia: 3 } } }
---
name: A commander makes room by disbanding; otherwise the weakest go
rules: great-powers
cites: [R3, R4, R5, B5]
position:
  base: empty
  stage: actions
  families: { barcids: { hired: 2 }, hannonids: { guard: true } }
  armies:
    carthage-1: { at: byzacena, commander: hannonids, units: { militia: 2, mercenary: 3 } }
    carthage-2: { at: lilybaeum, commander: barcids, units: { militia: 4, mercenary: 1 } }
steps:
  - hannonids: |
      assign guard to carthage-1
      disband 1 mercenary from carthage-1
    barcids: assign 2 mercenaries to carthage-2
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies:
      carthage-1: { units: { guard: 1, militia: 2, mercenary: 2 } }
      carthage-2: { units: { militia: 2, mercenary: 3 } }
---
name: A guard changes armies in one turn, and the emptied army vanishes
rules: great-powers
cites: [U4, A7, A8]
position:
  base: empty
  stage: actions
  families: { fabii: { guard: true } }
  armies:
    rome-1: { at: etruria, commander: fabii, units: { guard: 1 } }
    rome-2: { at: campania, commander: fabii, units: { militia: 2 } }
steps:
  - fabii: |
      recall guard
      assign guard to rome-2
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies:
      rome-1: null
      rome-2: { units: { guard: 1, militia: 2 } }
---
name: Every kind of place where an army can be reinforced
rules: great-powers
cites: [R2, O1, A1]
position:
  base: empty
  stage: actions
  powers: { rome: { levies: 5 } }
  armies:
    rome-1: { at: umbria, commander: cornelii, units: { militia: 2 } } # own, occupied
    rome-2: { at: syria, commander: cornelii, units: { militia: 2 } } # occupied by Rome
    rome-3: { at: crete, commander: fabii, units: { militia: 2 } } # client
    rome-4: { at: cilicia, commander: fabii, units: { militia: 2 } } # borders Syria
    rome-5: { at: baleares, commander: valerii, units: { militia: 2 } } # on a Roman sea
  spaces:
    umbria: { occupier: macedon }
    syria: { occupier: rome }
    crete: { patron: rome }
    ligurian: { control: rome, fleet: 1 }
steps:
  - cornelii: |
      assign 1 militia to rome-1
      assign 1 militia to rome-2
      assign 1 militia to rome-3
      assign 1 militia to rome-4
      assign 1 militia to rome-5
dice: [{ kind: revolt, always: 0 }]
expect: # The last two then lose a unit to attrition. Armies above the limit stay.
  position:
    armies:
      rome-1: { units: { militia: 3 } }
      rome-2: { units: { militia: 3 } }
      rome-3: { units: { militia: 3 } }
      rome-4: { units: { militia: 2 } }
      rome-5: { units: { militia: 2 } }
---
name: An army far from any base can't be reinforced
rules: great-powers
cites: [R2]
position:
  base: empty
  stage: actions
  families: { fabii: { hired: 1 } }
  armies:
    rome-1: { at: massalia, commander: fabii, units: { militia: 2 } }
steps:
  - fabii: assign 1 mercenary to rome-1
expect:
  refused: [{ seat: fabii, line: 1 }]
---
name: Mercenaries and guards serve only their own family; only the ruler places militia
rules: great-powers
cites: [R1, U4]
position:
  base: opening
  stage: actions
  powers: { rome: { levies: 1 } }
  families: { fabii: { hired: 1, guard: true } }
steps:
  - fabii: |
      assign 1 mercenary to rome-2
      assign guard to rome-2
      assign 1 militia to rome-1
expect:
  refused: [{ seat: fabii, line: 1 }, { seat: fabii, line: 2 }, { seat: fabii, line: 3 }]
---
name: Serving mercenaries can't change armies
rules: great-powers
cites: [A8, T2]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: latium, commander: fabii, units: { mercenary: 2 } }
    rome-2: { at: campania, commander: fabii, units: { militia: 1 } }
steps:
  - fabii: |
      disband 1 mercenary from rome-1
      assign 1 mercenary to rome-2
expect:
  refused: [{ seat: fabii }]
---
name: A disbanded army is gone before an earlier power attacks
rules: great-powers
cites: [R4, U5, T4]
position:
  base: empty
  stage: actions
  families: { barcids: { guard: true } }
  armies:
    rome-1: { at: syracuse, commander: fabii, units: { militia: 3 } }
    carthage-1: { at: lilybaeum, commander: barcids, units: { guard: 1, militia: 2 } }
steps:
  - fabii: move rome-1 to Lilybaeum
    barcids: disband carthage-1
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    families: { barcids: { guard: true } }
    armies:
      carthage-1: null
      rome-1: { at: lilybaeum, units: { militia: 2 } }
    spaces: { lilybaeum: { population: 4, siege: rome-1 } }
