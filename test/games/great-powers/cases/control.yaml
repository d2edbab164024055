name: A siege takes two turns and costs a unit in each
rules: great-powers
cites: [O1, O2, E5]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: syracuse, commander: fabii, units: { militia: 3 } }
steps:
  - fabii: move rome-1 to Lilybaeum
  - {}
  - {}
  - {}
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    turn: 3
    families: { fabii: { influence: 13 } }
    armies: { rome-1: { at: lilybaeum, units: { militia: 1 } } }
    spaces: { lilybaeum: { owner: carthage, occupier: rome, siege: null } }
  rolls: { revolt: 41 }
---
name: An own province and a client are freed by siege, without attrition
rules: great-powers
cites: [O1, O3]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    rome-2: { at: apulia, commander: valerii, units: { militia: 1 } }
    rome-3: { at: latium, commander: cornelii, units: { militia: 1 } }
  spaces:
    campania: { occupier: carthage, siege: rome-1 }
    apulia: { patron: rome, occupier: macedon, siege: rome-2 }
    etruria: { occupier: carthage }
steps:
  - cornelii: move rome-3 to Etruria
dice: [{ kind: revolt, always: 0 }]
expect:
  position:
    armies: { rome-1: { units: { militia: 1 } }, rome-2: { units: { militia: 1 } }, rome-3: { units: { militia: 1 } } }
    spaces:
      campania: { occupier: null, siege: null }
      apulia: { patron: rome, occupier: null, siege: null }
      etruria: { occupier: carthage, siege: rome-3 }
---
name: A tribe falls in one turn, unless attrition kills the army
rules: great-powers
cites: [O1, O4, A7, G4]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: etruria, commander: fabii, units: { militia: 3 } }
    rome-2: { at: umbria, commander: valerii, units: { militia: 1 } }
  spaces: { liguria: { natives: 2 } }
steps:
  - fabii: move rome-1 to Liguria
    valerii: move rome-2 to Cisalpina
dice:
  - { kind: battle, by: rome, faces: [3] }
  - { kind: battle, by: natives, faces: [1] }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: liguria, units: { militia: 2 } }, rome-2: null }
    spaces:
      liguria: { occupier: rome, natives: 0 }
      cisalpina: { occupier: null, natives: 1 }
---
name: Annexation along a chain of seas and clients; a tribe joins the sphere
rules: great-powers
cites: [O5, O6, O8]
position:
  base: empty
  spaces:
    tyrrhenian: { control: rome, fleet: 1 }
    ionian: { control: rome, fleet: 1 }
    epirus: { patron: rome }
    thessaly: { occupier: rome, governor: aleuads, buildings: [temple] }
    illyria: { occupier: rome }
steps:
  - cornelii: |
      annex Thessaly
      sphere Illyria
expect:
  position:
    spaces:
      thessaly: { owner: rome, occupier: null, governor: null, loyalty: 50, buildings: [temple] }
      illyria: { patron: rome, occupier: null, kind: barbarian }
---
name: What can't be annexed or taken into the sphere
rules: great-powers
cites: [O5, O6]
position:
  base: empty
  armies:
    macedon-1: { at: apulia, commander: aleuads, units: { militia: 2 } }
  spaces:
    liguria: { occupier: rome } # barbarian
    massalia: { occupier: rome } # no chain
    apulia: { occupier: rome } # enemy troops
    lilybaeum: { occupier: rome } # a power's province
steps:
  - cornelii: |
      annex Liguria
      annex Massalia
      annex Apulia
      sphere Lilybaeum
      annex Bruttium   # not occupied
expect:
  refused:
    - { seat: cornelii, line: 1 }
    - { seat: cornelii, line: 2 }
    - { seat: cornelii, line: 3 }
    - { seat: cornelii, line: 4 }
    - { seat: cornelii, line: 5 }
---
name: Only the ruler annexes
rules: great-powers
cites: [O6]
position:
  base: empty
  spaces: { apulia: { occupier: rome } }
steps:
  - fabii: annex Apulia
expect:
  refused: [{ seat: fabii, line: 1 }]
---
name: Building, games and income
rules: great-powers
cites: [E1, E2, E3, E4, E5]
position: { base: opening, stage: actions }
steps:
  - valerii: |
      build temple in Umbria
      hold games in Samnium
    fabii: |
      build temple in Umbria
      build road in Campania
    cornelii: build trading post in Latium
dice: [{ kind: revolt, always: 0 }]
expect: # The Valerii's temple lapses. Each earns 4 + 4, and the post 2.
  position:
    families:
      cornelii: { treasury: 14, influence: 11 }
      fabii: { treasury: 8, influence: 13 }
      valerii: { treasury: 14, influence: 10 }
    spaces:
      umbria: { buildings: [temple] }
      samnium: { loyalty: 80 }
      latium: { post: cornelii }
---
name: The last turn ends the game
rules: great-powers
cites: [G8]
position:
  base: opening
  turn: 10
  stage: actions
  families: { lagids: { influence: 14 } }
  spaces:
    bruttium: { owner: rome, loyalty: 50, natives: 0 }
    apulia: { patron: rome }
steps:
  - {}
expect: # Fabii 11 + 18 + 1; Lagids 14 + 15
  position: { turn: 10, stage: over, winners: [fabii] }
