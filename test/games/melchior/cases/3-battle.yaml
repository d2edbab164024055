name: "The worked example: a river, a commander, organisation and combined arms"
rules: melchior
cites: [B2, B3, B4, B5, O1, K1, C1, C2, C3, C5, C7, Z1, Z2]
position:
  base: empty
  nations:
    france: { org: 1.05 }
  armies:
    france-1: { at: ile_de_france, units: { spear: 2, crossbow: 2, heavy_cav: 2 }, commander: philip }
    england-2: { at: normandy, units: { spear: 4 } }
  commanders:
    philip: { nation: france, skill: 2, ruler: true }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Normandy
dice:
  - { always: 1 }
# b1: 13.5 x (100 +10 skill +15 combined -10 river)% = 15.53 against 8; loss row 1.5
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 15.53,
          defenderBp: 8,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 2,
        }
    armies:
      england-2: { at: rouen, units: { spear: 2 } }
      france-1: { at: normandy, units: { spear: 1.5, crossbow: 2, heavy_cav: 2 }, commander: philip }
    spaces:
      normandy: { occupier: france, size: 5 }
    nations:
      france: { xp: 2, money: 45.3 }
      england: { xp: 1, weariness: 2 }
  rolls: { weather: 1 }
---
name: Skill 0 costs 5% and skill 6 gives 30%; organisation passes mercenaries by
rules: melchior
cites: [K1, O1, H1, C4]
position:
  base: empty
  nations:
    france: { org: 1.2 }
  armies:
    france-1: { at: picardy, units: { sword: 2, merc_sword: 2 }, commander: fool }
    england-1: { at: normandy, units: { sword: 5 }, commander: marshal }
  commanders:
    fool: { nation: france, skill: 0 }
    marshal: { nation: england, skill: 6 }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Normandy -> Rouen
dice:
  - { always: 1 }
# b1: 5.4 x (100 -5 skill)% = 5.13 against 5 x (100 +30 skill)% = 6.5; loss row 1.25
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 5.13,
          defenderBp: 6.5,
          winner: england,
          attackerKilled: 1.5,
          defenderKilled: 1,
        }
    armies:
      england-1: { at: normandy, units: { sword: 4 }, commander: marshal }
      france-1: { at: picardy, units: { sword: 1, merc_sword: 1.5 }, commander: fool }
    spaces:
      normandy: { occupier: null }
  rolls: { weather: 1, capture: 1 }
---
name: Morale breaks a tie, and otherwise the defender holds
rules: melchior
cites: [N3, O2, C1]
position:
  base: empty
  nations:
    france: { morale: 2 }
  armies:
    france-1: { at: picardy, units: { sword: 4 } }
    england-1: { at: normandy, units: { sword: 4 } }
    castile-1: { at: new_castile, units: { sword: 4 } }
    almohads-1: { at: andalusia, units: { sword: 4 } }
  relations:
    england-france: { state: war, since: 1 }
    almohads-castile: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Normandy
    castile: |
      move army 1 to Andalusia
dice:
  - { always: 1 }
# b1: 4 against 4; loss row 1
# b2: 4 against 4; loss row 1
expect:
  position:
    log:
      b1:
        {
          place: andalusia,
          attacker: castile,
          defender: almohads,
          attackerBp: 4,
          defenderBp: 4,
          winner: almohads,
          attackerKilled: 1.5,
          defenderKilled: 1,
        }
      b2:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 4,
          defenderBp: 4,
          winner: france,
          attackerKilled: 1,
          defenderKilled: 1.5,
        }
    armies:
      almohads-1: { at: andalusia, units: { sword: 3 } }
      castile-1: { at: new_castile, units: { sword: 2.5 } }
      england-1: { at: rouen, units: { sword: 2.5 } }
      france-1: { at: normandy, units: { sword: 3 } }
    spaces:
      normandy: { occupier: france, size: 5 }
  rolls: { weather: 2 }
---
name: Two armies attack as one, under one commander, and crowd a forest front
rules: melchior
cites: [M6, W1, B6]
position:
  base: empty
  spaces:
    anjou: { buildings: [palisade] }
  armies:
    england-1: { at: normandy, units: { sword: 4 }, commander: marshal }
    england-2: { at: normandy, units: { sword: 3.5 } }
    france-1: { at: anjou, units: { spear: 3 } }
  commanders:
    marshal: { nation: england, skill: 2, perk: tactician }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      move army 1 and 2 to Anjou
dice:
  - { always: 1 }
# b1: 11.25 x (100 +10 skill -9 width)% = 11.36 against 3 + 2 = 5; loss row 2
expect:
  position:
    log:
      b1:
        {
          place: anjou,
          attacker: england,
          defender: france,
          attackerBp: 11.36,
          defenderBp: 5,
          winner: england,
          attackerKilled: 0.5,
          defenderKilled: 1.5,
        }
    armies:
      england-1: { at: anjou, units: { sword: 3.5 }, commander: marshal }
      england-2: { at: anjou, units: { sword: 3.5 } }
      france-1: { at: ile_de_france, units: { spear: 1.5 } }
    spaces:
      anjou: { occupier: england, size: 5 }
  rolls: { weather: 1 }
---
name: Rain slows the cavalry of both sides; siege engines are idle in the open
rules: melchior
cites: [B7, B8]
position:
  base: empty
  armies:
    france-1: { at: picardy, units: { heavy_cav: 3, siege: 2 } }
    england-1: { at: normandy, units: { light_cav: 2, archer: 2 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Normandy
dice:
  - { kind: weather, place: normandy, by: france, faces: [6] }
  - { always: 1 }
# b1 (rain): 7.5 against 4; loss row 1.5
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 7.5,
          defenderBp: 4,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 2,
        }
    armies:
      england-1: { at: rouen, units: { light_cav: 1, archer: 1 } }
      france-1: { at: normandy, units: { heavy_cav: 2.5, siege: 2 } }
    spaces:
      normandy: { occupier: france, size: 5 }
  rolls: { weather: 1 }
---
name: Tactics add to the percentages and to the losses
rules: melchior
cites: [O3, O2]
position:
  base: empty
  nations:
    england: { xp: 12, morale: 2, tactics: [breakthrough] }
  armies:
    england-1: { at: normandy, units: { sword: 3, light_cav: 1 } }
    france-1: { at: picardy, units: { spear: 4 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      learn pursuit
      learn duel
      move army 1 to Picardy
dice:
  - { always: 1 }
# b1: 5.5 x (100 +50 morale tactic)% = 8.25 against 8; loss row 1
expect:
  position:
    log:
      b1:
        {
          place: picardy,
          attacker: england,
          defender: france,
          attackerBp: 8.25,
          defenderBp: 8,
          winner: england,
          attackerKilled: 1,
          defenderKilled: 2.5,
        }
    armies:
      england-1: { at: picardy, units: { sword: 2, light_cav: 1 } }
      france-1: { at: boulogne, units: { spear: 1.5 } }
    spaces:
      picardy: { occupier: england, size: 4 }
    nations:
      england: { xp: 4, tactics: [breakthrough, pursuit] }
  rolls: { weather: 1 }
---
name: A province of size 9 raises 9 militia, whose losses weary the nation
rules: melchior
cites: [L1, L2, E5]
position:
  base: empty
  nations:
    france: { traits: [feudal] }
  armies:
    england-1: { at: normandy, units: { heavy_cav: 4 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      move army 1 to Ile-de-France
dice:
  - { always: 1 }
# b1: 14 x (100 -1 supply -10 river)% = 12.46 against 9; loss row 1.25
expect:
  position:
    log:
      b1:
        {
          place: ile_de_france,
          attacker: england,
          defender: france,
          attackerBp: 12.46,
          defenderBp: 9,
          winner: england,
          attackerKilled: 1,
          defenderKilled: 3.5,
        }
    armies:
      england-1: { at: ile_de_france, units: { heavy_cav: 3 } }
    spaces:
      ile_de_france: { occupier: england, size: 8, militiaSpent: true }
    nations:
      france: { weariness: 9 }
  rolls: { weather: 1 }
---
name: No militia rises where an army stands; an army with no way out is captured with its commander
rules: melchior
cites: [L1, C6, K4]
position:
  base: empty
  turn: 2
  nations:
    england: { traits: [feudal] }
  spaces:
    mercia: { occupier: france, since: 1 }
    york: { occupier: france, since: 1 }
  armies:
    france-1: { at: mercia, units: { heavy_inf: 5 } }
    england-1: { at: northumbria, units: { sword: 3 }, commander: marshal }
  commanders:
    marshal: { nation: england, skill: 1 }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Northumbria
dice:
  - { always: 1 }
# b1: 10 x (100 -5 supply -10 river)% = 8.5 against 3 x (100 +5 skill)% + 2 = 5.15; loss row 1.5
expect:
  position:
    log:
      b1:
        {
          place: northumbria,
          attacker: france,
          defender: england,
          attackerBp: 8.5,
          defenderBp: 5.15,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 1.5,
        }
    armies:
      england-1: null
      france-1: { at: northumbria, units: { heavy_inf: 4.5 } }
    spaces:
      northumbria: { occupier: france, size: 3 }
    commanders:
      marshal: { captor: france }
    nations:
      england: { weariness: 3 }
  rolls: { weather: 1 }
---
name: Allies defend together, and a standing order picks the retreat
rules: melchior
cites: [B1, C5, K4]
position:
  base: empty
  armies:
    england-1: { at: normandy, units: { heavy_cav: 4 } }
    france-1: { at: picardy, units: { spear: 2 }, commander: barres }
    castile-1: { at: picardy, units: { sword: 3 } }
  commanders:
    barres: { nation: france, skill: 1 }
  relations:
    england-france: { state: war, since: 1 }
    castile-england: { state: war, since: 1 }
    castile-france: { state: alliance }
steps:
  - england: |
      move army 1 to Picardy
    france: |
      retreat army 1 to Champagne
dice:
  - { kind: capture, by: france, faces: [6] }
  - { always: 1 }
# b1: 14 against 7 x (100 +5 skill)% = 7.35; loss row 1.5
expect:
  position:
    log:
      b1:
        {
          place: picardy,
          attacker: england,
          defender: france,
          attackerBp: 14,
          defenderBp: 7.35,
          winner: england,
          attackerKilled: 0.5,
          defenderKilled: 2,
        }
    armies:
      castile-1: { at: boulogne, units: { sword: 1.5 } }
      england-1: { at: picardy, units: { heavy_cav: 3.5 } }
      france-1: { at: champagne, units: { spear: 1.5 }, commander: null }
    spaces:
      picardy: { occupier: england, size: 4 }
    commanders:
      barres: { captor: england }
  rolls: { weather: 1, capture: 1 }
