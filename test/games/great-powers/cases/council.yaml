name: The council creates an army with one free militia unit
rules: great-powers
cites: [A1, A2, A6, D2]
position: { base: opening }
steps:
  - cornelii: propose army in Latium under Valerii
  - valerii: vote yes 1
    fabii: vote no 1
expect: # 10 + 9 against 11
  position:
    stage: actions
    armies:
      rome-3: { at: latium, commander: valerii, immuneUntil: 3, units: { militia: 1 } }
    spaces:
      latium: { population: 6, loyalty: 80 }
---
name: Five provinces allow no fourth army
rules: great-powers
cites: [A1, A3]
position:
  base: opening
  armies:
    rome-3: { at: etruria, commander: cornelii, units: { militia: 1 } }
steps:
  - cornelii: propose army in Latium under Cornelii
expect:
  refused: [{ seat: cornelii, line: 1 }]
---
name: No third army for a family, and none in an occupied or revolting province
rules: great-powers
cites: [A2, A4]
position:
  base: empty
  armies:
    rome-1: { at: campania, commander: fabii, units: { militia: 1 } }
    rome-2: { at: samnium, commander: fabii, units: { militia: 1 } }
  spaces:
    etruria: { occupier: carthage }
    umbria: { revolt: 1 }
steps:
  - cornelii: |
      propose army in Latium under Fabii
      propose army in Etruria under Valerii
      propose army in Umbria under Valerii
expect:
  refused: [{ seat: cornelii, line: 1 }, { seat: cornelii, line: 2 }, { seat: cornelii, line: 3 }]
---
name: Motions are numbered by seniority, then line
rules: great-powers
cites: [D1, G5]
position: { base: opening }
steps:
  - valerii: propose freedom down
    fabii: propose ruler Fabii
    cornelii: |
      propose levy in Latium
      propose governor Cornelii for Umbria
expect:
  position:
    stage: council
    powers:
      rome:
        motions:
          - { by: cornelii, type: levy, places: [latium] }
          - { by: cornelii, type: governor, place: umbria, family: cornelii }
          - { by: fabii, type: ruler, family: fabii }
          - { by: valerii, type: freedom, change: -10 }
---
name: Votes weigh influence, and the ruler settles a tie
rules: great-powers
cites: [D2, D4]
position:
  base: opening
  families: { valerii: { influence: 10 } }
steps:
  - cornelii: |
      propose governor Cornelii for Umbria
      propose freedom down
    fabii: propose ruler Fabii
  - valerii: vote no 1, 3
    fabii: vote no 2
expect: # 1: 10 to 10 with the ruler for; 2: 10 to 11; 3: 11 to 10
  position:
    powers: { rome: { ruler: fabii, freedom: 65 } }
    spaces: { umbria: { governor: cornelii } }
---
name: An immune commander vetoes a removal
rules: great-powers
cites: [A5, A6]
position: { base: opening, turn: 2 }
steps:
  - cornelii: propose commander Cornelii for rome-1
  - valerii: vote yes 1
    fabii: veto 1
expect:
  position:
    armies: { rome-1: { commander: fabii, immuneUntil: 2 } }
---
name: There is no veto once immunity has run out
rules: great-powers
cites: [A5, A6]
position: { base: opening, turn: 3 }
steps:
  - cornelii: propose commander Cornelii for rome-1
  - fabii: veto 1
expect:
  refused: [{ seat: fabii, line: 1 }]
---
name: A dismissed commander's guard goes home
rules: great-powers
cites: [A5, A6, U4]
position:
  base: empty
  turn: 3
  families: { fabii: { guard: true } }
  armies:
    rome-1: { at: campania, commander: fabii, immuneUntil: 2, units: { guard: 1, militia: 2 } }
steps:
  - cornelii: propose commander Valerii for rome-1
  - valerii: vote yes 1
    fabii: vote no 1
expect:
  position:
    families: { fabii: { guard: true } }
    armies:
      rome-1: { commander: valerii, immuneUntil: 5, units: { militia: 2 } }
---
name: A levy costs population and loyalty, once a province
rules: great-powers
cites: [U2, U9]
position: { base: empty }
steps:
  - cornelii: propose levy in Latium, Umbria
    fabii: propose levy in Umbria, Campania
  - {}
expect:
  position:
    powers: { rome: { levies: 3 } }
    spaces:
      latium: { population: 5.7, loyalty: 75 }
      umbria: { population: 3.7, loyalty: 65 }
      campania: { population: 3.7, loyalty: 65 }
---
name: No levy in an occupied, revolting or foreign province
rules: great-powers
cites: [U2]
position:
  base: empty
  spaces:
    etruria: { occupier: carthage }
    umbria: { revolt: 1 }
    apulia: { occupier: rome }
steps:
  - fabii: |
      propose levy in Etruria
      propose levy in Umbria
      propose levy in Apulia
expect:
  refused: [{ seat: fabii, line: 1 }, { seat: fabii, line: 2 }, { seat: fabii, line: 3 }]
---
name: New freedom and a warlike governorship do nothing this turn
rules: great-powers
cites: [U3, U6, D4]
position: { base: opening }
steps:
  - fabii: |
      propose freedom up
      propose governor Fabii for Samnium
  - {}
expect:
  position:
    powers: { rome: { freedom: 75, militiaPower: 1.0 } }
    families: { fabii: { guardPower: 3.5 }, valerii: { guardPower: 5 } }
---
name: They count from the next turn
rules: great-powers
cites: [U3, U6, T5, E1]
position: { base: opening }
steps:
  - fabii: |
      propose freedom up
      propose governor Fabii for Samnium
  - {}
  - {}
dice: [{ kind: revolt, always: 0 }]
expect: # capital income 10 - 7, and 4 a province governed
  position:
    turn: 2
    stage: decisions
    order: [carthage, macedon, egypt, rome]
    powers: { rome: { militiaPower: 1.3 } }
    families:
      cornelii: { treasury: 17, influence: 11 }
      fabii: { guardPower: 5, treasury: 21 }
      valerii: { guardPower: 3.5, treasury: 13 }
  rolls: { revolt: 21 }
---
name: A family creates its guard; another pays a friend
rules: great-powers
cites: [U4, U5, E6]
position: { base: opening }
steps:
  - valerii: create guard
    fabii: pay 3 to Barcids
expect:
  position:
    families:
      valerii: { guard: true, treasury: 0 }
      fabii: { treasury: 7 }
      barcids: { treasury: 13 }
    armies: { rome-2: { units: { militia: 3 } } }
---
name: A family has only one guard
rules: great-powers
cites: [U4]
position:
  base: opening
  families: { valerii: { guard: true } }
steps:
  - valerii: create guard
expect:
  refused: [{ seat: valerii, line: 1 }]
---
name: The best eight bids win, with a bonus for a mercenaries province
rules: great-powers
cites: [U7, U8]
position: { base: opening, stage: council }
steps:
  - cornelii: bid 4, 3, 3
    barcids: bid 4, 3, 3
    lagids: bid 5, 2
    fabii: bid 2, 2
expect: # The Fabii govern Campania, so their 2s rank as 3s. Last at 3 are the Barcids, on influence: one place is left for them.
  position:
    families:
      cornelii: { hired: 3, treasury: 0 }
      fabii: { hired: 2, treasury: 6 }
      barcids: { hired: 2, treasury: 3 }
      lagids: { hired: 1, treasury: 5 }
---
name: Bids may not exceed the treasury
rules: great-powers
cites: [U8, T2]
position: { base: opening, stage: council }
steps:
  - fabii: bid 6, 5
expect:
  refused: [{ seat: fabii }]
---
name: A whole turn in Russian
rules: great-powers
cites: [T1, U2, U5, U8, R1, M4, O1, O2]
position: { base: opening }
steps:
  - cornelii: предложить призыв в Лации
    valerii: Создать личную гвардию
  - fabii: |
      голосовать за 1
      ставка 3
  - cornelii: |
      назначить 1 ополчение в Рим-1
      построить храм в Умбрии
    fabii: назначить 1 наемника в Рим-1
    valerii: |
      назначить гвардию в армию в Самнии
      двигать Рим-2 из Самния через Кампанию в Бруттий
dice:
  - { kind: battle, always: 1 }
  - { kind: revolt, always: 0 }
expect: # 5 + 3 + 1 against 2 + 1
  position:
    armies:
      rome-1: { at: campania, units: { militia: 4, mercenary: 1 } }
      rome-2: { at: bruttium, units: { guard: 1, militia: 2 } }
    spaces:
      bruttium: { natives: 0, siege: rome-2 }
      umbria: { buildings: [temple] }
