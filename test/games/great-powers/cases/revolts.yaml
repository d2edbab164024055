name: A revolt needs a risk above loyalty; temples help; occupied provinces don't roll
rules: great-powers
cites: [V1, V3]
position:
  base: empty
  stage: actions
  spaces:
    campania: { loyalty: 40 }
    umbria: { loyalty: 40 }
    samnium: { loyalty: 40, buildings: [temple] }
    etruria: { loyalty: 0, occupier: carthage }
steps:
  - {}
dice:
  - { kind: revolt, place: campania, faces: [40] }
  - { kind: revolt, place: umbria, faces: [41] }
  - { kind: revolt, place: samnium, faces: [50] }
  - { kind: revolt, always: 1 }
expect:
  position:
    spaces: { campania: { revolt: 0 }, umbria: { revolt: 1 }, samnium: { revolt: 0 }, etruria: { revolt: 0 } }
  rolls: { revolt: 20 }
---
name: Any power's army puts a revolt down at once
rules: great-powers
cites: [V2, V7]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    carthage-1: { at: etruria, commander: barcids, units: { militia: 3 } }
steps:
  - {}
dice:
  - { kind: revolt, place: campania, faces: [75] }
  - { kind: revolt, place: etruria, faces: [71] }
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 61 }, carthage: { freedom: 45 } }
    spaces:
      campania: { revolt: 0, population: 3, loyalty: 90 }
      etruria: { revolt: 0, population: 3, loyalty: 90 }
---
name: Revolts stop the governor's, the trading post's and the capital's income
rules: great-powers
cites: [V3, E1, V7]
position:
  base: empty
  stage: actions
  spaces:
    latium: { revolt: 1 }
    campania: { governor: fabii, post: valerii }
    umbria: { governor: cornelii, post: valerii }
steps:
  - {}
dice:
  - { kind: revolt, place: campania, faces: [75] }
  - { kind: revolt, always: 0 }
expect:
  position:
    families: { cornelii: { treasury: 4 }, fabii: { treasury: 0 }, valerii: { treasury: 2 } }
    spaces: { latium: { revolt: 2, owner: rome }, campania: { revolt: 1 } }
---
name: An army suppresses the revolt where it stops, not where it passes
rules: great-powers
cites: [V4, V2]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
  spaces:
    samnium: { revolt: 1, loyalty: 30 }
    umbria: { revolt: 2, loyalty: 30 }
steps:
  - fabii: move rome-1 via Samnium to Umbria
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    powers: { rome: { freedom: 63 } }
    spaces:
      umbria: { owner: rome, revolt: 0, population: 3, loyalty: 50 }
      samnium: { revolt: 2, population: 4, loyalty: 30 }
---
name: After two turns a province away from the frontier becomes a minor
rules: great-powers
cites: [V5, V8]
position:
  base: empty
  stage: actions
  spaces:
    campania: { revolt: 2, governor: fabii, buildings: [road, temple] }
steps:
  - {}
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    spaces:
      campania: { kind: civilised, owner: null, governor: null, revolt: 0, natives: 2, buildings: [road, temple] }
      latium: { loyalty: 80 }
---
name: On the frontier barbarians invade; only seafarers keep their port
rules: great-powers
cites: [V6, V8]
position:
  base: empty
  stage: actions
  spaces:
    etruria: { revolt: 2, buildings: [port, road, temple], post: fabii } # borders tribes
    cyrenaica: { revolt: 2, buildings: [port] } # borders wild land
steps:
  - {}
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    spaces:
      etruria: { kind: barbarian, owner: null, buildings: [port], post: null, natives: 2 }
      cyrenaica: { kind: barbarian, owner: null, buildings: [] }
      latium: { loyalty: 70 }
      umbria: { loyalty: 60 }
      samnium: { loyalty: 70 }
      delta: { loyalty: 70 }
---
name: A power that loses its capital moves it
rules: great-powers
cites: [G7, V5]
position:
  base: opening
  stage: actions
  spaces: { latium: { revolt: 2 }, samnium: { population: 4.7 } }
steps:
  - {}
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    powers: { rome: { capital: samnium } }
    spaces: { latium: { owner: null }, samnium: { governor: null } }
