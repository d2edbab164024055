name: Recruiting into an empty slot creates an army in the capital, and nowhere without a camp
rules: melchior
cites: [A1, A2, R1, R2, T4]
position:
  base: empty
  nations:
    france: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
  spaces:
    anjou: { buildings: [camp] }
steps:
  - france: |
      recruit 2 spear, 1 archer into army 1 at Paris
      recruit 1 sword into army 2 at Reims
      recruit 1 sword into army 3 at Anjou
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: paris, units: { spear: 2, archer: 1 } }
      france-3: { at: anjou, units: { sword: 1 } }
      france-2: null
    nations:
      france: { money: 104, goods: { leather: 7 } }
---
name: A garrison takes one unit a turn, and only the capital garrison forms an army
rules: melchior
cites: [G1, G2, G3]
position:
  base: empty
  nations:
    france: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
  spaces:
    paris: { units: { france: { spear: 2 } } }
steps:
  - france: |
      recruit 1 archer into garrison Reims
      recruit 1 archer into garrison Reims
      transfer 1 spear from garrison Paris to army 1
      transfer 1 archer from garrison Reims to army 2
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: paris, units: { spear: 1 } }
      france-2: null
    spaces:
      paris: { units: { france: { spear: 1 } } }
      reims: { units: { france: { archer: 1 } } }
---
name: Goods bought this turn come too late, and manpower is a ceiling
rules: melchior
cites: [R1, E1, E3]
position:
  base: empty
  nations:
    england: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
    france: { money: 50 }
  armies:
    france-1: { at: paris, units: { sword: 1 } }
    england-1: { at: london, units: { sword: 20 } }
steps:
  - france: |
      buy 1 tools
      recruit 1 crossbow into army 1
    england: |
      recruit 1 sword into army 1
      recruit 1 sword into army 1
dice:
  - { always: 1 }
# England: home sizes total 42, so manpower is 21.
expect:
  position:
    armies:
      england-1: { at: london, units: { sword: 21 } }
      france-1: { at: paris, units: { sword: 1 } }
    nations:
      france: { goods: { tools: 1 }, money: 86 }
---
name: An army abroad is reinforced by one unit, and a half only mends a damaged unit
rules: melchior
cites: [R3, R5]
position:
  base: empty
  turn: 2
  nations:
    france: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
  spaces:
    normandy: { occupier: france, since: 1 }
  armies:
    france-1: { at: normandy, units: { spear: 1.5, archer: 1 }, losses: 2 }
    france-2: { at: normandy, units: { sword: 1 }, losses: 2 }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      reinforce army 1 with 0.5 archer
      reinforce army 1 with 0.5 spear
      reinforce army 1 with 1 archer
      reinforce army 2 with 1 sword
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: normandy, units: { spear: 2, archer: 1 }, losses: 1.5 }
      france-2: { at: normandy, units: { sword: 2 } }
---
name: Recruiting after a move, a tenth of a unit and a gap in a route are refused
rules: melchior
cites: [R3, R4, M1]
position:
  base: empty
  nations:
    france: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
  armies:
    france-1: { at: paris, units: { sword: 1 } }
    empire-1: { at: swabia, units: { sword: 1 } }
steps:
  - france: |
      move army 1 to Ile-de-France
      recruit 1 sword into garrison Paris
    england: |
      recruit 0.1 archer into garrison London
    empire: |
      move army 1 to Lombardy
dice:
  - { always: 1 }
# The Alps part Swabia from Lombardy.
expect:
  refused: [{ seat: empire, line: 1 }, { seat: england, line: 1 }, { seat: france, line: 2 }]
  position:
    turn: 1
    armies:
      france-1: { at: paris }
---
name: Armies regroup and disband, and a commander passes only within one place
rules: melchior
cites: [A3, A4, K2, K3]
position:
  base: empty
  armies:
    france-1: { at: anjou, units: { spear: 2, archer: 1 }, commander: barres }
    france-2: { at: anjou, units: { sword: 1 } }
    france-3: { at: paris, units: { sword: 1 } }
  commanders:
    barres: { nation: france, skill: 2 }
    blanche: { nation: france, skill: 4, female: true }
    louis: { nation: france, skill: 1, age: 19, ruler: true }
steps:
  - france: |
      assign Barres to army 3
      assign Barres to army 2
      transfer 2 spear from army 1 to army 2
      assign Blanche to army 3
      assign Louis to army 3
      disband army 1
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: null
      france-2: { at: anjou, units: { sword: 1, spear: 2 }, commander: barres }
      france-3: { at: paris, units: { sword: 1 }, commander: null }
---
name: Mercenaries are hired from the offer, anywhere, and new offers are drawn
rules: melchior
cites: [H1, H2, H3]
position:
  base: empty
  nations:
    france: { money: 50, offers: { merc_spear: 1 } }
  armies:
    france-1: { at: auvergne, units: { sword: 1 } }
steps:
  - france: |
      hire 1 spear* into army 1
      hire 1 archer* into army 1
dice:
  - { kind: mercenary, by: france, faces: [5] }
  - { kind: mercenary_type, faces: [2] }
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: auvergne, units: { sword: 1, merc_spear: 1 } }
    nations:
      france: { money: 68, offers: { merc_spear: null, merc_crossbow: 1 } }
---
name: Units handed to another nation become its mercenaries
rules: melchior
cites: [H4]
position:
  base: empty
  nations:
    empire: { lendLimit: 2 }
  armies:
    empire-1: { at: champagne, units: { spear: 4 } }
    france-1: { at: champagne, units: { archer: 1 } }
  relations:
    empire-france: { state: alliance }
steps:
  - empire: |
      lend 2 spear from army 1 to France army 1
      lend 1 spear from army 1 to France army 1
    france: |
      accept mercenaries from Empire
dice:
  - { always: 1 }
expect:
  position:
    armies:
      empire-1: { at: champagne, units: { spear: 2 } }
      france-1: { at: champagne, units: { archer: 1, merc_spear: 2 } }
