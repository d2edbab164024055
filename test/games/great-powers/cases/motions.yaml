name: A fourth motion is a fault of its line
rules: great-powers
cites: [D1]
position:
  base: opening
steps:
  - fabii: |
      propose freedom up
      propose ruler Fabii
      propose levy in Latium
      propose levy in Umbria
expect:
  refused:
    - { seat: fabii, line: 4 }
---
name: Motions that change nothing, or name a stranger or the capital
rules: great-powers
cites: [D4, A5]
position:
  base: opening
  powers: { rome: { freedom: 0 } }
steps:
  - fabii: |
      propose ruler Cornelii
      propose governor Fabii for Campania
      propose commander Fabii for rome-1
    valerii: |
      propose freedom down
      propose governor Valerii for Latium
      propose ruler Barcids
    cornelii: |
      propose commander Cornelii for egypt-1
      propose governor Cornelii for Apulia
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 2 }
    - { seat: fabii, line: 3 }
    - { seat: valerii, line: 1 }
    - { seat: valerii, line: 2 }
    - { seat: valerii, line: 3 }
    - { seat: cornelii, line: 1 }
    - { seat: cornelii, line: 2 }
---
name: Unknown motions, a second vote and a veto of the wrong motion
rules: great-powers
cites: [D2, A5]
position:
  base: opening
steps:
  - cornelii: propose freedom up
  - fabii: |
      vote yes 2
      vote yes 1
      vote no 1
      veto 1
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 3 }
    - { seat: fabii, line: 4 }
---
name: A tie fails unless the ruler votes yes, even at nothing to nothing
rules: great-powers
cites: [D2]
position:
  base: opening
  families: { valerii: { influence: 11 } }
steps:
  - fabii: |
      propose freedom up
      propose ruler Fabii
  - valerii: vote no 1
    fabii: vote abstain 2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 65, ruler: cornelii } }
---
name: The ruler at the start of the stage settles its ties
rules: great-powers
cites: [G5, D2]
position:
  base: opening
  families: { valerii: { influence: 10 } }
steps:
  - cornelii: |
      propose ruler Valerii
      propose freedom up
  - valerii: vote no 2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { ruler: valerii, freedom: 75 } }
---
name: Later motions on a settled subject lapse, but not those after a failed one
rules: great-powers
cites: [D3]
position:
  base: opening
steps:
  - cornelii: |
      propose freedom up
      propose governor Cornelii for Umbria
    fabii: |
      propose freedom up
      propose governor Fabii for Umbria
    valerii: propose governor Valerii for Umbria
  - fabii: vote no 2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 75 } }
    spaces: { umbria: { governor: fabii } }
---
name: The army limit is checked again when a motion is reached
rules: great-powers
cites: [D3, A1, A3]
position:
  base: opening
steps:
  - cornelii: |
      propose army in Latium under Cornelii
      propose army in Umbria under Fabii
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-3: { at: latium }, rome-4: null }
---
name: A new army takes the lowest unused number, and its province is then not vacant
rules: great-powers
cites: [A2, A3]
position:
  base: empty
  armies: { rome-2: { at: samnium, commander: valerii, units: { militia: 1 } } }
steps:
  - cornelii: propose army in Latium under Cornelii
    fabii: propose army in Latium under Fabii
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { at: latium, commander: cornelii }, rome-3: null }
---
name: Occupied provinces count towards the army limit
rules: great-powers
cites: [A1, A3]
position:
  base: empty
  spaces: { etruria: { occupier: egypt }, umbria: { occupier: egypt } }
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    rome-2: { at: samnium, commander: valerii, units: { militia: 1 } }
steps:
  - cornelii: propose army in Latium under Cornelii
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-3: { at: latium } }
---
name: A family with two armies is handed no third
rules: great-powers
cites: [A4, D3]
position:
  base: opening
  turn: 3
steps:
  - fabii: |
      propose army in Latium under Fabii
      propose commander Fabii for rome-2
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-3: { commander: fabii }, rome-2: { commander: valerii } }
---
name: A vote against is not a veto
rules: great-powers
cites: [A6]
position:
  base: opening
steps:
  - cornelii: propose commander Cornelii for rome-1
  - fabii: vote no 1
    valerii: vote yes 1
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: { commander: cornelii, immuneUntil: 3 } }
---
name: An army that was only its guard vanishes with a change of commander
rules: great-powers
cites: [U4, A7, O7]
position:
  base: empty
  spaces: { apulia: { siege: rome-1 } }
  armies: { rome-1: { at: apulia, commander: fabii, units: { guard: 1 } } }
steps:
  - cornelii: propose commander Valerii for rome-1
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    armies: { rome-1: null }
    families: { fabii: { guard: true } }
    spaces: { apulia: { siege: null } }
---
name: A governor motion lapses when its province is annexed first
rules: great-powers
cites: [D3, T2]
position:
  base: empty
  spaces: { sardinia: { occupier: rome }, tyrrhenian: { control: rome } }
steps:
  - cornelii: annex Sardinia
    barcids: propose governor Barcids for Sardinia
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { sardinia: { owner: rome, governor: null } }
---
name: A levy needs 1.3 people, and names a province once
rules: great-powers
cites: [U9, U2]
position:
  base: empty
  spaces: { umbria: { population: 1.2 } }
steps:
  - fabii: |
      propose levy in Latium, Umbria
      propose levy in Latium, Latium
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 2 }
---
name: A population of exactly 1.3 can be levied
rules: great-powers
cites: [U9, G6]
position:
  base: empty
  spaces: { umbria: { population: 1.3, loyalty: 3 } }
steps:
  - fabii: propose levy in Umbria
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { umbria: { population: 1, loyalty: 0 } }
    powers: { rome: { levies: 1 } }
---
name: The step of freedom and the least population are options
rules: great-powers
cites: [D4, U9]
options: { freedomStep: 25, minLevyPopulation: 1 }
position:
  base: empty
  spaces: { umbria: { population: 1.1 } }
steps:
  - fabii: |
      propose freedom down
      propose levy in Umbria
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 40, levies: 1 } }
---
name: The number of motions is an option
rules: great-powers
cites: [D1]
options: { motionsPerFamily: 1 }
position:
  base: opening
steps:
  - fabii: |
      propose freedom down
      propose ruler Fabii
expect:
  refused:
    - { seat: fabii, line: 2 }
---
name: No bid under 2, and no sixth
rules: great-powers
cites: [U8]
position:
  base: opening
  stage: council
  families: { fabii: { treasury: 30 } }
steps:
  - fabii: |
      bid 1
      bid 2, 2, 2
      bid 2, 2, 2
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 3 }
---
name: Equal bids and influence go by turn order; a revolt takes the bonus away
rules: great-powers
cites: [U8]
position:
  base: opening
  stage: council
  order: [egypt, macedon, carthage, rome]
  spaces: { campania: { revolt: 1 } }
  families: { fabii: { influence: 10 } }
steps:
  - fabii: bid 2, 2, 2
    cornelii: bid 2, 2, 2, 2
    lagids: bid 2, 2, 2, 2, 2
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families:
      lagids: { hired: 5 }
      cornelii: { hired: 3, treasury: 4 }
      fabii: { hired: 0, treasury: 10 }
---
name: The terms of the auction are options
rules: great-powers
cites: [U8]
options: { auction: { minBid: 1, maxBids: 6, provinceBonus: 3 } }
position:
  base: opening
  stage: council
steps:
  - fabii: bid 1, 1, 1, 1, 1, 1
    cornelii: bid 3, 3, 3
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families: { fabii: { hired: 6, treasury: 4 }, cornelii: { hired: 2 } }
