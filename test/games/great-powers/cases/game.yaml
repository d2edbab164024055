name: Freedom and loyalty stop at 100
rules: great-powers
cites: [G6, D4, E4]
position:
  base: opening
  powers: { rome: { freedom: 95 } }
  spaces: { latium: { loyalty: 95 } }
steps:
  - fabii: propose freedom up
  - {}
  - fabii: hold games in Latium
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 100, militiaPower: 1.5 } }
    spaces: { latium: { loyalty: 100 } }
    families: { fabii: { treasury: 10 } }
---
name: Population and influence stop at 1, and freedom at 0
rules: great-powers
cites: [G6, V4, E5]
position:
  base: empty
  stage: actions
  powers: { rome: { freedom: 1 } }
  families: { fabii: { influence: 1 } }
  spaces: { campania: { revolt: 1, population: 1.4 }, apulia: { natives: 3 } }
  armies: { rome-1: { at: campania, commander: fabii, units: { mercenary: 3 } } }
steps:
  - fabii: move rome-1 to Apulia
dice:
  - { kind: battle, always: 0 }
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 0 } }
    families: { fabii: { influence: 1 } }
    spaces: { campania: { population: 1, revolt: 0 } }
---
name: An annexed capital moves to the most populous province, ties by id
rules: great-powers
cites: [G7, O8]
position:
  base: opening
  spaces: { latium: { occupier: carthage }, tyrrhenian: { control: carthage } }
steps:
  - magonids: annex Latium
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { capital: campania } }
    spaces:
      campania: { governor: null }
      latium: { owner: carthage, loyalty: 50, buildings: [port, road] }
---
name: A power with no province is out, with all that it held
rules: great-powers
cites: [G7, T2]
position:
  base: empty
  spaces:
    cyprus: { owner: null }
    cyrenaica: { owner: null }
    thebaid: { owner: null }
    judea: { owner: null }
    delta: { occupier: macedon }
    nabataea: { patron: egypt }
    syria: { occupier: egypt }
    latium: { post: lagids }
    aegean: { control: macedon, fleet: 1 }
    libyan: { control: macedon, fleet: 1 }
    egyptian: { control: macedon, fleet: 1 }
    cilician: { control: egypt, fleet: 2 }
  armies: { egypt-1: { at: syria, commander: tobiads, units: { militia: 2 } } }
steps:
  - antigonids: annex Delta
    lagids: |
      sphere Syria
      propose freedom up
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    order: [rome, carthage, macedon]
    powers: { egypt: { out: true, motions: [] } }
    armies: { egypt-1: null }
    spaces:
      nabataea: { patron: null }
      syria: { occupier: null, patron: null }
      latium: { post: null }
      cilician: { control: null, fleet: 0 }
---
name: A family that is out gives no orders and takes no money
rules: great-powers
cites: [G7, E6]
position:
  base: opening
  powers: { egypt: { out: true } }
  armies: { egypt-1: null, egypt-2: null }
  spaces:
    cyprus: { owner: null }
    cyrenaica: { owner: null }
    thebaid: { owner: null }
    judea: { owner: null }
    delta: { owner: null }
steps:
  - lagids: pass
    fabii: pay 1 to Lagids
expect:
  refused:
    - { seat: lagids, line: 1 }
    - { seat: fabii, line: 1 }
---
name: The last province secedes, and the power earns no more
rules: great-powers
cites: [G7, V6, T5]
position:
  base: empty
  stage: actions
  spaces:
    cyprus: { owner: null }
    cyrenaica: { owner: null }
    thebaid: { owner: null }
    judea: { owner: null }
    delta: { revolt: 2 }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    order: [carthage, macedon, rome]
    powers: { egypt: { out: true } }
    families: { lagids: { treasury: 0, influence: 10 } }
---
name: Enough calm provinces end the game early
rules: great-powers
cites: [G8]
options: { provincesToWin: 6 }
position:
  base: opening
  stage: actions
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    turn: 1
    stage: over
    winners: [hannonids]
  rolls: { revolt: 0 }
---
name: A province in revolt does not count towards the end
rules: great-powers
cites: [G8]
options: { provincesToWin: 6 }
position:
  base: opening
  stage: actions
  spaces: { baleares: { revolt: 1 } }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    turn: 2
    stage: decisions
    winners: []
---
name: A tie goes to the larger treasury, and is then shared
rules: great-powers
cites: [G8]
options: { lastTurn: 1 }
position:
  base: opening
  stage: actions
  families: { fabii: { influence: 14 }, tobiads: { influence: 14 }, hannonids: { treasury: 9 } }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    stage: over
    winners: [fabii, tobiads]
---
name: An occupied client scores nothing, and the points are options
rules: great-powers
cites: [G8]
options: { score: { province: 0 } }
position:
  base: opening
  stage: actions
  turn: 10
  spaces: { apulia: { patron: rome, occupier: egypt }, crete: { patron: macedon } }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    winners: [aleuads]
---
name: Natives recover up to their host, but not under an army or an occupier
rules: great-powers
cites: [G4]
position:
  base: empty
  stage: actions
  spaces:
    bruttium: { natives: 2 }
    apulia: { natives: 1, patron: rome }
    syracuse: { occupier: rome }
  armies: { rome-1: { at: epirus, commander: fabii, units: { militia: 3 } } }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces:
      bruttium: { natives: 2 }
      apulia: { natives: 2 }
      syracuse: { natives: 0 }
      epirus: { natives: 0 }
---
name: Militia power is fixed before the revolt check, and income after it
rules: great-powers
cites: [T5, U3, E1, V2]
position:
  base: empty
  stage: actions
  powers: { rome: { freedom: 71 } }
  armies: { rome-1: { at: campania, commander: fabii, units: { militia: 1 } } }
steps:
  - {}
dice:
  - { kind: revolt, place: campania, faces: [75] }
  - { kind: revolt, always: 0 }
expect:
  position:
    powers: { rome: { freedom: 69, militiaPower: 1.3 } }
    families: { fabii: { treasury: 4 } }
---
name: An occupation stops capital and governor income, but not a trading post
rules: great-powers
cites: [E1, U6]
position:
  base: empty
  stage: actions
  spaces:
    latium: { occupier: egypt }
    samnium: { occupier: egypt, governor: fabii, post: valerii }
    umbria: { governor: cornelii, population: 3.7 }
steps:
  - {}
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families:
      fabii: { treasury: 0, guardPower: 5 }
      valerii: { treasury: 2 }
      cornelii: { treasury: 3 }
---
name: Orders of another stage are refused
rules: great-powers
cites: [T1]
position:
  base: opening
steps:
  - fabii: |
      move rome-1 to Latium
      bid 2
      pass
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 2 }
---
name: A payment cannot be spent in the stage that brings it
rules: great-powers
cites: [E6, T2]
position:
  base: opening
  families: { fabii: { treasury: 9 } }
steps:
  - cornelii: pay 5 to Fabii
    fabii: create guard
expect:
  refused:
    - { seat: fabii }
---
name: A payment can be spent in the next stage
rules: great-powers
cites: [E6, U8]
position:
  base: opening
steps:
  - cornelii: pay 5 to Fabii
  - fabii: bid 15
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families: { fabii: { treasury: 0, hired: 1 } }
---
name: No payment to oneself, and no second guard in one mail
rules: great-powers
cites: [E6, U4]
position:
  base: opening
  families: { fabii: { treasury: 30 } }
steps:
  - fabii: |
      pay 1 to Fabii
      create guard
      create guard
expect:
  refused:
    - { seat: fabii, line: 1 }
    - { seat: fabii, line: 3 }
---
name: What cannot be built
rules: great-powers
cites: [E2, E3, E4]
position:
  base: opening
  stage: actions
  families: { aleuads: { treasury: 60 } }
  spaces:
    euboea: { revolt: 1 }
    epirus: { patron: macedon }
    crete: { patron: macedon, occupier: egypt }
steps:
  - aleuads: |
      build port in Paeonia
      build road in Emathia
      build temple in Euboea
      build road in Epirus
      build post in Crete
      build road in Thessaly
      build road in Thessaly
      hold games in Epirus
      hold games in Emathia
      hold games in Thessaly
expect:
  refused:
    - { seat: aleuads, line: 1 }
    - { seat: aleuads, line: 2 }
    - { seat: aleuads, line: 3 }
    - { seat: aleuads, line: 4 }
    - { seat: aleuads, line: 5 }
    - { seat: aleuads, line: 7 }
    - { seat: aleuads, line: 8 }
    - { seat: aleuads, line: 10 }
---
name: A trading post may stand in a client, and two families may hold games in one province
rules: great-powers
cites: [E2, E4, E5]
position:
  base: opening
  stage: actions
  spaces: { liguria: { patron: rome } }
steps:
  - fabii: |
      build post in Liguria
      hold games in Umbria
    valerii: hold games in Umbria
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    spaces: { liguria: { post: fabii }, umbria: { loyalty: 90 } }
    families: { fabii: { influence: 12, treasury: 10 } }
---
name: Prices, income and influence are options
rules: great-powers
cites: [E1, E2, E4, E5]
options: { costs: { post: 1 }, postIncome: 5, capitalIncomeBase: 12, gamesLoyalty: 3, influence: { ruler: 2 } }
position:
  base: opening
  stage: actions
steps:
  - cornelii: |
      build post in Latium
      hold games in Umbria
dice:
  - { kind: revolt, always: 0 }
expect:
  position:
    families: { cornelii: { treasury: 20, influence: 13 } }
    spaces: { umbria: { loyalty: 73 } }
