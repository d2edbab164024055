name: A land raid takes three steps and starts no war
rules: melchior
cites: [P1, P2, P4]
position:
  base: empty
  nations:
    denmark: { traits: [raider] }
    empire: { traits: [feudal] }
  armies:
    denmark-1: { at: holstein, units: { sword: 2, siege: 1 } }
    denmark-2: { at: lubeck, units: { light_cav: 2 } }
steps:
  - denmark: |
      raid Saxony with army 1
      move army 2 to Holstein
      raid Saxony with army 2
dice:
  - { always: 1 }
# Army 1 has only 2 steps. Army 2 has 4: one to leave the city, three to raid.
expect:
  position:
    armies:
      denmark-1: { at: holstein, units: { sword: 2, siege: 1 } }
      denmark-2: { at: holstein, units: { light_cav: 2 } }
    spaces:
      saxony: { raided: true }
    nations:
      denmark: { money: 45.5 }
      empire: { money: 36 }
    relations:
      denmark-empire: null
  rolls: { weather: 0 }
---
name: Beaten sea raiders are captured, and an army restores order
rules: melchior
cites: [P3, P4]
position:
  base: empty
  nations:
    denmark: { traits: [raider] }
  spaces:
    picardy: { buildings: [castle] }
    anjou: { raided: true }
    kattegat: { units: { denmark: { merchant: 1 } } }
  armies:
    denmark-1: { at: channel, units: { sword: 2 } }
    france-1: { at: ile_de_france, units: { sword: 1 } }
steps:
  - denmark: |
      raid Picardy with army 1
    france: |
      move army 1 to Anjou
      restore order in Anjou
dice:
  - { always: 1 }
# b1: 2 x (100 -10 supply -30 landing)% = 1.2 against 0 + 4 = 4; loss row 3
expect:
  position:
    log:
      b1:
        {
          place: picardy,
          attacker: denmark,
          defender: france,
          attackerBp: 1.2,
          defenderBp: 4,
          winner: france,
          attackerKilled: 1.5,
          defenderKilled: 0,
        }
    armies:
      denmark-1: null
      france-1: { at: anjou, units: { sword: 1 } }
    spaces:
      anjou: { raided: null }
      picardy: { raided: null }
  rolls: { weather: 1 }
---
name: A pirate robs only the merchants that have no warship with them
rules: melchior
cites: [P5]
position:
  base: empty
  spaces:
    channel: { units: { denmark: { light_ship: 1 }, france: { merchant: 2 }, england: { merchant: 3, light_ship: 1 } } }
steps:
  - denmark: |
      pirate in Channel
dice:
  - { always: 1 }
expect:
  position:
    nations:
      denmark: { money: 44.5 }
      france: { money: 41 }
      england: { money: 46.5 }
---
name: A hunt finds the pirate and fights him without a war
rules: melchior
cites: [P6]
position:
  base: empty
  spaces:
    channel: { units: { denmark: { light_ship: 2 }, france: { merchant: 2 } } }
    london: { units: { england: { heavy_ship: 2 } } }
steps:
  - denmark: |
      pirate in Channel
    england: |
      sail from London to Channel
      hunt pirates in Channel
dice:
  - { always: 1 }
# b1: 6 against 3; loss row 2
expect:
  position:
    log:
      b1:
        {
          place: channel,
          attacker: england,
          defender: denmark,
          attackerBp: 6,
          defenderBp: 3,
          winner: england,
          attackerKilled: 0,
          defenderKilled: 1,
        }
    spaces:
      london: { units: {} }
      north_sea: { units: { denmark: { light_ship: 1 } } }
      channel: { units: { france: { merchant: 2 }, england: { heavy_ship: 2 } } }
    nations:
      denmark: { money: 38.1 }
    relations:
      denmark-england: null
  rolls: { weather: 1 }
---
name: A grey province is won from its natives and annexed after three turns of holding
rules: melchior
cites: [Y1, Y2]
position:
  base: empty
  armies:
    france-1: { at: anjou, units: { sword: 4 } }
steps:
  - france: |
      move army 1 to Brittany
  - {}
  - {}
dice:
  - { always: 1 }
# turn 1 of the case, b1: 6 x (100 -1 supply)% = 5.94 against 2 + 1 = 3; loss row 1.5
expect:
  position:
    armies:
      france-1: { at: brittany, units: { sword: 3.5 } }
    spaces:
      brittany: { owner: france, occupier: null }
  rolls: { weather: 1 }
---
name: An AI state of sizes 8 and 5 fields 3 spear, 2 archer and 1 light cavalry
rules: melchior
cites: [Y3, Y4, D1]
position:
  base: empty
steps:
  - france: |
      declare war on Flanders
dice:
  - { always: 1 }
expect:
  position:
    armies:
      flanders-1: { at: bruges, units: { spear: 3, archer: 2, light_cav: 1 } }
    relations:
      flanders-france: { state: war, since: 1 }
---
name: The AI army meets a landing in its city, then an attack in its field
rules: melchior
cites: [Y3, X4]
options: { failedLanding: reembark }
position:
  base: empty
  nations:
    france: { transit: { england: 3 } }
  spaces:
    channel: { units: { england: { merchant: 1 } } }
  armies:
    england-1: { at: channel, units: { sword: 2 } }
    england-2: { at: picardy, units: { heavy_cav: 4 } }
steps:
  - england: |
      declare war on Flanders
      move army 1 to Bruges
      move army 2 to Flanders
dice:
  - { always: 1 }
# b1: 3 x (100 -30 landing)% = 2.1 against 9 x (100 -6 width)% = 8.46; loss row 3
# b2: 14 against 10.5; loss row 1.25
expect:
  position:
    log:
      b1:
        {
          place: bruges,
          attacker: england,
          defender: flanders,
          attackerBp: 2.1,
          defenderBp: 8.46,
          winner: flanders,
          attackerKilled: 1.5,
          defenderKilled: 0,
        }
      b2:
        {
          place: flanders,
          attacker: england,
          defender: flanders,
          attackerBp: 14,
          defenderBp: 10.5,
          winner: england,
          attackerKilled: 1,
          defenderKilled: 2.5,
        }
    armies:
      england-1: { at: channel, units: { sword: 0.5 } }
      england-2: { at: flanders, units: { heavy_cav: 3 } }
      flanders-1: { at: bruges, units: { spear: 1, archer: 1.5, light_cav: 1 } }
    spaces:
      flanders: { occupier: england, size: 7 }
    relations:
      england-flanders: { state: war, since: 1 }
  rolls: { weather: 2 }
