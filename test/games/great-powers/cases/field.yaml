name: Routes that break the rules
rules: great-powers
cites: [M8, G2, M10]
position:
  base: opening
  stage: actions
steps:
  - fabii: |
      move rome-1 to Etruria
      move rome-1 via Latium to Campania
      move rome-1 from Latium to Umbria
      move rome-2 to Umbria
      move rome-1 to Latium
      move rome-1 to Apulia
    sostratids: move egypt-2 to Sahara
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 2 }
    - { seat: fabii, line: 3 }
    - { seat: fabii, line: 4 }
    - { seat: fabii, line: 6 }
    - { seat: sostratids, line: 1 }
---
name: A road counts at either end of the route, whoever holds it
rules: great-powers
cites: [M4, M8]
position:
  base: empty
  stage: actions
  spaces: { syracuse: { buildings: [road] } }
  armies: { rome-1: { at: etruria, commander: fabii, units: { militia: 2 } } }
steps:
  - fabii: move rome-1 via Latium, Campania, Bruttium to Syracuse
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: syracuse } }
---
name: A family's armies move in the order of its lines
rules: great-powers
cites: [M10, M2]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: latium, commander: fabii, units: { militia: 1 } }
    rome-2: { at: umbria, commander: fabii, units: { militia: 1 } }
steps:
  - fabii: |
      move rome-2 to Etruria
      move rome-1 to Umbria
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: umbria }, rome-2: { at: etruria } }
---
name: Influence won in the stage does not change who moves first
rules: great-powers
cites: [G5, M3]
position:
  base: empty
  stage: actions
  families: { fabii: { influence: 10 }, valerii: { influence: 10, treasury: 4 } }
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    rome-2: { at: samnium, commander: valerii, units: { militia: 1 } }
steps:
  - valerii: |
      build road in Umbria
      move rome-2 to Latium
    fabii: move rome-1 to Latium
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: latium }, rome-2: { at: samnium } }
---
name: A beaten attacker falls back past an ally
rules: great-powers
cites: [B9, M1]
position:
  base: empty
  stage: actions
  spaces: { apulia: { natives: 3 } }
  armies:
    rome-1: { at: etruria, commander: fabii, units: { militia: 3 } }
    rome-2: { at: samnium, commander: valerii, units: { militia: 1 } }
steps:
  - fabii: move rome-1 via Umbria, Samnium to Apulia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: umbria, units: { militia: 2 } } }
---
name: A beaten attacker is destroyed if the way back comes to a sea area
rules: great-powers
cites: [B9]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium }, rome-2: { at: bruttium } }
  spaces: { bruttium: { natives: 0 } }
steps:
  - fabii: move rome-1 via Tyrrhenian, Bruttium to Apulia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: null }
    spaces: { apulia: { natives: 3 } }
---
name: The penalty is for the landing battle alone
rules: great-powers
cites: [B2, M5]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium, units: { militia: 5 } } }
steps:
  - fabii: move rome-1 via Tyrrhenian, Bruttium to Apulia
dice:
  - { kind: battle, by: rome, faces: [1, 0] }
  - { kind: battle, by: natives, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: apulia, units: { militia: 2 } } }
    families: { fabii: { influence: 13 } }
    spaces: { bruttium: { natives: 1, siege: null } }
---
name: A strength below nothing uses the last column
rules: great-powers
cites: [B4]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium, units: { militia: 1 } }, carthage-2: { at: sardinia } }
steps:
  - fabii: move rome-1 via Tyrrhenian to Sardinia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: null, carthage-2: { units: { militia: 3, mercenary: 2 } } }
---
name: The winner keeps its last unit, and a killed guard is gone
rules: great-powers
cites: [B4, U5]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: latium, commander: fabii, units: { militia: 1 } }
    egypt-1: { at: umbria, commander: lagids, units: { guard: 1 } }
steps:
  - fabii: move rome-1 to Umbria
dice:
  - { kind: battle, by: rome, always: 4 }
  - { kind: battle, by: egypt, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: umbria, units: { militia: 1 } }, egypt-1: null }
    families: { lagids: { guard: false } }
---
name: A ratio of exactly 3 in tenths takes the last column; militia fall before mercenaries
rules: great-powers
cites: [B4, B8, G6]
position:
  base: empty
  stage: actions
  powers: { egypt: { freedom: 0 }, rome: { freedom: 55 } }
  armies:
    rome-1: { at: nabataea, commander: fabii, units: { militia: 3, mercenary: 2 } }
    egypt-1: { at: judea, commander: lagids, units: { militia: 3, mercenary: 1 } }
steps:
  - fabii: move rome-1 to Judea
dice:
  - { kind: battle, by: rome, always: 1 }
  - { kind: battle, by: egypt, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { egypt-1: { at: delta, units: { mercenary: 1 } } }
  rolls: { retreat: 0 }
---
name: Clients and occupied tribes give no refuge; an own province does, though occupied
rules: great-powers
cites: [B7, B8]
position:
  base: empty
  stage: actions
  spaces:
    illyria: { occupier: macedon }
    epirus: { patron: macedon }
    thessaly: { occupier: rome }
    chalcidice: { natives: 0, owner: null }
  armies:
    rome-1: { at: paeonia, commander: fabii, units: { militia: 5 } }
    macedon-1: { at: emathia, commander: aleuads, units: { mercenary: 4 } }
steps:
  - fabii: move rome-1 to Emathia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { macedon-1: { at: thessaly } }
  rolls: { retreat: 0 }
---
name: A defender that retreats along the route is beaten again
rules: great-powers
cites: [M5, B6]
position:
  base: empty
  stage: actions
  armies:
    egypt-1: { at: syria, commander: lagids, units: { guard: 1, mercenary: 4 } }
    rome-1: { at: phoenicia, commander: fabii, units: { militia: 5 } }
  spaces: { judea: { occupier: rome } }
steps:
  - lagids: move egypt-1 via Phoenicia to Judea
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { egypt-1: { at: judea, units: { guard: 1, mercenary: 3 } }, rome-1: null }
  rolls: { battle: 4 }
---
name: The loss table and the natives are options
rules: great-powers
cites: [B4, G4]
options: { losses: [{ minRatio: 1, winner: 2, loser: 0 }], natives: { power: 2, recovery: 0 } }
position:
  base: opening
  stage: actions
steps:
  - fabii: move rome-1 to Apulia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: campania, units: { militia: 3 } } }
    spaces: { apulia: { natives: 1 } }
---
name: A siege needs the same army
rules: great-powers
cites: [O7]
position:
  base: empty
  stage: actions
  spaces: { apulia: { siege: rome-1 } }
  armies:
    rome-1: { at: apulia, commander: fabii, units: { militia: 3 } }
    rome-2: { at: samnium, commander: valerii, units: { militia: 3 } }
steps:
  - fabii: move rome-1 to Campania
    valerii: move rome-2 to Apulia
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { apulia: { siege: rome-2, occupier: null } }
---
name: An army beaten back to its siege still completes it
rules: great-powers
cites: [O7, B6]
position:
  base: empty
  stage: actions
  spaces: { apulia: { siege: rome-1, patron: egypt, occupier: macedon }, bruttium: { natives: 2 } }
  armies: { rome-1: { at: apulia, commander: fabii, units: { militia: 4 } } }
steps:
  - fabii: move rome-1 to Bruttium
dice:
  - { kind: battle, by: rome, always: 0 }
  - { kind: battle, by: natives, always: 3 }
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { apulia: { occupier: rome, patron: egypt, siege: null } }
---
name: A client tribe is freed in one turn, and still causes attrition
rules: great-powers
cites: [O7, O1]
position:
  base: empty
  stage: actions
  spaces: { liguria: { patron: rome, occupier: carthage } }
  armies: { rome-1: { at: etruria, commander: fabii, units: { militia: 2 } } }
steps:
  - fabii: move rome-1 to Liguria
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { liguria: { patron: rome, occupier: null } }
    armies: { rome-1: { units: { militia: 1 } } }
    families: { fabii: { influence: 13 } }
---
name: Annexing ends another patronage; links count though occupied or in revolt
rules: great-powers
cites: [O8, O6]
options: { annexedLoyalty: 35 }
position:
  base: empty
  spaces:
    apulia: { occupier: rome, patron: egypt, post: lagids }
    samnium: { revolt: 1 }
    campania: { occupier: egypt }
steps:
  - cornelii: annex Apulia
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { apulia: { owner: rome, patron: null, post: lagids, loyalty: 35 } }
---
name: One fate for a province, and no chain through this turn's gains
rules: great-powers
cites: [O8, O6]
position:
  base: empty
  spaces: { bruttium: { occupier: rome }, syracuse: { occupier: rome } }
steps:
  - cornelii: |
      annex Bruttium
      sphere Bruttium
      annex Syracuse
expect:
  refused:
    - { seat: cornelii, line: 2 }
    - { seat: cornelii, line: 3 }
---
name: An army that attrition kills suppresses nothing
rules: great-powers
cites: [T4, V4]
position:
  base: empty
  stage: actions
  spaces: { umbria: { revolt: 1 } }
  armies: { egypt-1: { at: umbria, commander: lagids, units: { militia: 1 } } }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { umbria: { revolt: 2, loyalty: 70 } }
---
name: A revolt of one turn secedes at the end of the next
rules: great-powers
cites: [V7, V5]
position:
  base: empty
  stage: actions
steps:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
dice:
  - { kind: revolt, place: campania, faces: [75] }
  - { kind: revolt, always: 0 }
expect:
  position:
    turn: 4
    spaces: { campania: { owner: null, natives: 2 } }
---
name: Secessions are judged on the map before any of them, and the losses add up
rules: great-powers
cites: [V8, V6]
position:
  base: empty
  stage: actions
  spaces:
    umbria: { revolt: 2 }
    etruria: { revolt: 2 }
    samnium: { revolt: 2, post: fabii }
    cisalpina: { patron: rome }
    liguria: { occupier: rome }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces:
      umbria: { kind: barbarian }
      samnium: { kind: civilised, loyalty: null, post: fabii, natives: 3 }
      latium: { loyalty: 60 }
      campania: { loyalty: 70 }
