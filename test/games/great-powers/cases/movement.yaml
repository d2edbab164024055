name: Three steps through an ally; four along a road
rules: great-powers
cites: [M1, M4]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: etruria, commander: fabii, units: { militia: 2 } }
    rome-2: { at: umbria, commander: valerii, units: { militia: 2 } }
    egypt-1: { at: thebaid, commander: tobiads, units: { militia: 2 } }
  spaces: { delta: { buildings: [road] } }
steps:
  - fabii: move rome-1 via Umbria, Samnium to Campania
    tobiads: move egypt-1 Thebaid -> Delta -> Judea -> Phoenicia -> Syria
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies:
      rome-1: { at: campania }
      rome-2: { at: umbria }
      egypt-1: { at: syria, units: { militia: 1 } }
    spaces: { phoenicia: { siege: null }, syria: { siege: egypt-1 } }
---
name: A road built this turn gives no fourth step
rules: great-powers
cites: [M4]
position:
  base: empty
  stage: actions
  families: { fabii: { treasury: 4 } }
  armies:
    rome-1: { at: etruria, commander: fabii, units: { militia: 2 } }
steps:
  - fabii: |
      build road in Umbria
      move rome-1 via Umbria, Samnium, Campania to Bruttium
expect:
  refused: [{ seat: fabii, line: 2 }]
---
name: A route that ends on an ally is cut short, or cancelled
rules: great-powers
cites: [M1, M2, M9]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: etruria, commander: fabii, units: { militia: 1 } }
    rome-2: { at: campania, commander: valerii, units: { militia: 1 } }
    rome-3: { at: samnium, commander: cornelii, units: { militia: 1 } }
steps:
  - fabii: move rome-1 via Umbria, Samnium to Campania
    valerii: move rome-2 via Samnium to Umbria
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies: { rome-1: { at: umbria }, rome-2: { at: campania }, rome-3: { at: samnium } }
---
name: The ruler moves before a more influential family
rules: great-powers
cites: [M2, M3, G5]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    rome-2: { at: samnium, commander: valerii, units: { militia: 1 } }
    rome-3: { at: etruria, commander: cornelii, units: { militia: 1 } }
steps:
  - valerii: move rome-2 via Umbria to Etruria
    fabii: move rome-1 to Latium
    cornelii: move rome-3 to Latium
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies: { rome-3: { at: latium }, rome-1: { at: campania }, rome-2: { at: etruria } }
---
name: The earlier power arrives first and defends
rules: great-powers
cites: [M3, M5, B1, B6]
position:
  base: empty
  stage: actions
  order: [carthage, macedon, egypt, rome]
  armies:
    rome-1: { at: bruttium, commander: fabii, units: { mercenary: 3 } }
    carthage-1: { at: lilybaeum, commander: barcids, units: { mercenary: 3 } }
  spaces: { bruttium: { occupier: rome } }
steps:
  - fabii: move rome-1 to Syracuse
    barcids: move carthage-1 to Syracuse
dice:
  - { kind: battle, always: 2 }
  - { kind: revolt, always: 0 }
expect: # 5 to 5: the defender wins, each loses one, and Carthage one more to attrition
  position:
    families: { fabii: { influence: 10 }, barcids: { influence: 10 } }
    armies:
      rome-1: { at: bruttium, units: { mercenary: 2 } }
      carthage-1: { at: syracuse, units: { mercenary: 1 } }
  rolls: { battle: 2 }
---
name: An army marches to a port and sails
rules: great-powers
cites: [M4, M6]
position:
  base: opening
  stage: actions
  armies: { carthage-1: { at: byzacena } }
steps:
  - hannonids: move carthage-1 via Zeugitana, African Sea to Sardinia
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies: { carthage-1: { at: sardinia, units: { militia: 3, mercenary: 1 } } }
---
name: No sailing without a port, or through a sea the power doesn't control
rules: great-powers
cites: [M6, M8]
position:
  base: opening
  stage: actions
  armies: { rome-2: { at: etruria, commander: fabii } }
steps:
  - fabii: |
      move rome-1 via Tyrrhenian Sea to Corsica
      fleet 5 to Ligurian Sea
      move rome-2 via Ligurian Sea to Massalia
expect:
  refused: [{ seat: fabii, line: 1 }, { seat: fabii, line: 3 }]
---
name: No second embarkation, and no route that ends at sea
rules: great-powers
cites: [M6]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium }, rome-2: { at: etruria, commander: fabii } }
  spaces: { ligurian: { control: rome, fleet: 1 } }
steps:
  - fabii: |
      move rome-1 via Tyrrhenian Sea, Sardinia, Ligurian Sea to Baleares
      move rome-2 to Tyrrhenian Sea
expect:
  refused: [{ seat: fabii, line: 1 }, { seat: fabii, line: 2 }]
---
name: A sea area seized this turn drowns the army that crosses it
rules: great-powers
cites: [M7, N1, N2, N3, E5, T4]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium } }
steps:
  - fabii: move rome-1 via Tyrrhenian Sea to Corsica
    barcids: fleet 2 to Tyrrhenian Sea
    hannonids: fleet 2 to Tyrrhenian Sea
dice:
  - { kind: naval, by: carthage, faces: [1] }
  - { kind: naval, by: rome, faces: [2] }
  - { kind: revolt, always: 0 }
expect: # 4 + 1 against 2 + 2
  position:
    families: { barcids: { influence: 10 }, hannonids: { influence: 12 } }
    armies: { rome-1: null }
    spaces: { tyrrhenian: { control: carthage, fleet: 3 }, corsica: { natives: 2 } }
---
name: A client's natives let an army through, but not stay
rules: great-powers
cites: [M2, M5, M9]
position:
  base: opening
  stage: actions
  spaces: { tripolitania: { patron: carthage }, apulia: { patron: rome } }
  armies: { carthage-1: { at: byzacena }, egypt-2: null }
steps:
  - hannonids: move carthage-1 via Tripolitania to Cyrenaica
    valerii: move rome-2 to Apulia
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies:
      carthage-1: { at: cyrenaica, units: { militia: 2, mercenary: 1 } }
      rome-2: { at: samnium, units: { militia: 3 } }
    spaces: { tripolitania: { natives: 2 }, apulia: { natives: 3 } }
