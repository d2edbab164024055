name: The landing penalty loses a battle, and with it the army
rules: great-powers
cites: [B2, M7, B4]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium, units: { militia: 5 } } }
steps:
  - fabii: move rome-1 via Tyrrhenian Sea to Corsica
dice:
  - { kind: battle, always: 2 }
  - { kind: revolt, always: 0 }
expect: # 5 - 3 + 2 against 2 + 2; the natives lose one and recover it
  position:
    armies: { rome-1: null }
    spaces: { corsica: { natives: 2, occupier: null } }
---
name: A landing succeeds
rules: great-powers
cites: [B2, B3, B4, B8, O1, U6]
position:
  base: opening
  stage: actions
  families: { valerii: { guard: true } }
  armies: { rome-2: { at: latium, units: { guard: 1, militia: 4 } } }
steps:
  - valerii: move rome-2 via Tyrrhenian Sea to Corsica
dice:
  - { kind: battle, by: rome, faces: [0] }
  - { kind: battle, by: natives, faces: [2] }
  - { kind: revolt, always: 0 }
expect: # 5 + 4 - 3 against 4: ratio 1.5, one lost, and one to attrition
  position:
    armies: { rome-2: { at: corsica, units: { guard: 1, militia: 2 } } }
    spaces: { corsica: { natives: 0, occupier: rome } }
---
name: The winner marches on; the loser retreats at random
rules: great-powers
cites: [M5, B1, B4, B6, B7]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 4 } }
    carthage-1: { at: syracuse, commander: barcids, units: { mercenary: 5 } }
steps:
  - barcids: move carthage-1 via Bruttium, Campania to Apulia
dice:
  - { kind: battle, by: carthage, faces: [3] }
  - { kind: battle, by: rome, faces: [0] }
  - { kind: retreat, place: campania, by: rome, faces: [2] } # latium, samnium
  - { kind: revolt, always: 0 }
expect: # 8 to 4: ratio 2
  position:
    armies:
      rome-1: { at: samnium, units: { militia: 2 } }
      carthage-1: { at: apulia, units: { mercenary: 4 } }
  rolls: { battle: 2, retreat: 1 }
---
name: With only a tribe, an ally's army and the attacker's province around, the loser is destroyed
rules: great-powers
cites: [B6, B7]
position:
  base: empty
  stage: actions
  armies:
    egypt-1: { at: tripolitania, commander: tobiads, units: { mercenary: 5 } }
    carthage-1: { at: byzacena, commander: barcids, units: { mercenary: 4 } }
    carthage-2: { at: zeugitana, commander: hannonids, units: { militia: 1 } }
  spaces: { tripolitania: { occupier: carthage }, numidia: { kind: barbarian } }
steps:
  - tobiads: move egypt-1 to Byzacena
dice:
  - { kind: battle, always: 2 }
  - { kind: revolt, always: 0 }
expect: # 7 to 6
  position:
    armies:
      carthage-1: null
      egypt-1: { at: byzacena, units: { mercenary: 3 } }
---
name: A beaten army may fall back on a minor that it occupies, and loses its move
rules: great-powers
cites: [B7, M10]
position:
  base: empty
  stage: actions
  armies:
    rome-1: { at: bruttium, commander: fabii, units: { militia: 5 } }
    carthage-1: { at: campania, commander: barcids, units: { mercenary: 4 } }
  spaces: { apulia: { occupier: carthage } }
steps:
  - fabii: move rome-1 to Campania
    barcids: move carthage-1 to Samnium
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies:
      rome-1: { at: campania, units: { militia: 4 } }
      carthage-1: { at: apulia, units: { mercenary: 3 } }
---
name: The weakest die first, whichever kind that is
rules: great-powers
cites: [B5, U3, A7, B4, B6]
position:
  base: empty
  stage: actions
  powers: { rome: { freedom: 71 } }
  armies:
    rome-1: { at: syracuse, commander: fabii, units: { militia: 2, mercenary: 2 } }
    carthage-1: { at: lilybaeum, commander: barcids, units: { militia: 2, mercenary: 2 } }
  spaces: { syracuse: { occupier: rome } }
steps:
  - fabii: move rome-1 to Lilybaeum
dice:
  - { kind: battle, by: rome, faces: [0] }
  - { kind: battle, by: carthage, faces: [4] }
  - { kind: revolt, always: 0 }
expect: # 4.6 against 7.6: ratio 1.65
  position:
    armies:
      rome-1: { at: syracuse, units: { militia: 2 } }
      carthage-1: { at: lilybaeum, units: { militia: 1, mercenary: 2 } }
