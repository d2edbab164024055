name: Families pool their squadrons; those above five are paid for and lost
rules: great-powers
cites: [N1, N2, E5]
position:
  base: opening
  stage: actions
steps:
  - fabii: fleet 4 to Ionian Sea
    valerii: fleet 3 to Ionian Sea
    cornelii: fleet 5 to Tyrrhenian Sea
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { ionian: { control: rome, fleet: 5 }, tyrrhenian: { fleet: 5 } }
    families:
      fabii: { treasury: 10, influence: 12 }
      valerii: { influence: 10 }
      cornelii: { treasury: 8, influence: 11 }
---
name: A sea area needs a neighbouring one, or a calm port that stood before the stage
rules: great-powers
cites: [N1]
position:
  base: empty
  stage: actions
  families: { fabii: { treasury: 20 } }
  spaces: { etruria: { buildings: [port], revolt: 1 } }
steps:
  - fabii: |
      build port in Umbria
      fleet 1 to Adriatic
      fleet 1 to Ligurian
      fleet 1 to Latium
expect:
  refused:
    - { seat: fabii, line: 2 }
    - { seat: fabii, line: 3 }
    - { seat: fabii, line: 4 }
---
name: A port alone opens a sea area
rules: great-powers
cites: [N1]
position:
  base: empty
  stage: actions
  families: { fabii: { treasury: 2 } }
  spaces: { umbria: { buildings: [port] } }
steps:
  - fabii: fleet to Adriatic
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { adriatic: { control: rome, fleet: 1 } }
---
name: The earlier power takes a free area, defends it, and wins the tie
rules: great-powers
cites: [N2, N3]
position:
  base: opening
  stage: actions
steps:
  - fabii: fleet 1 to Ionian
    barcids: fleet 5 to Ionian
dice:
  - { kind: naval, by: rome, faces: [4] }
  - { kind: naval, by: carthage, faces: [0] }
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { ionian: { control: rome, fleet: 1 } }
    families: { fabii: { influence: 12 }, barcids: { influence: 9 } }
  rolls: { naval: 2 }
---
name: Squadrons whose way is cut before they sail lapse, and cost nothing
rules: great-powers
cites: [N1, T2]
position:
  base: empty
  stage: actions
  families: { fabii: { treasury: 6 }, barcids: { treasury: 2 } }
  spaces: { tyrrhenian: { control: rome }, african: { control: carthage } }
steps:
  - fabii: fleet 3 to African
    barcids: fleet 1 to Libyan
dice:
  - { kind: naval, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { african: { control: rome, fleet: 3 }, libyan: { control: null } }
    families: { barcids: { treasury: 8 } }
---
name: The size of a fleet and its roll are options
rules: great-powers
cites: [N1, N3]
options: { maxFleet: 3, navalRoll: [1, 6] }
position:
  base: opening
  stage: actions
steps:
  - fabii: fleet 5 to African
dice:
  - { kind: naval, always: 6 }
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { african: { control: rome, fleet: 2 } }
---
name: Two sea areas are one voyage
rules: great-powers
cites: [M6]
position:
  base: opening
  stage: actions
  armies: { carthage-1: { at: baetica } }
steps:
  - hannonids: move carthage-1 via Iberian, African to Byzacena
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { carthage-1: { at: byzacena } }
---
name: A voyage that would end on an ally stops at its port
rules: great-powers
cites: [M2, M7]
position:
  base: opening
  stage: actions
  armies: { carthage-1: { at: byzacena } }
steps:
  - hannonids: move carthage-1 via Zeugitana, African to Lilybaeum
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { carthage-1: { at: zeugitana } }
---
name: A guard drowns with its army
rules: great-powers
cites: [M7, U5]
position:
  base: opening
  stage: actions
  armies: { rome-1: { at: latium, units: { guard: 1 } } }
steps:
  - fabii: move rome-1 via Tyrrhenian to Corsica
    barcids: fleet 5 to Tyrrhenian
dice:
  - { kind: naval, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: null }
    families: { fabii: { guard: false, influence: 11 } }
