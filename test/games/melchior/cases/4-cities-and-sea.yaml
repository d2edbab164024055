name: A field victory, then a storm against the fugitives, the garrison and the wall
rules: melchior
cites: [N1, M5, X1, G1, W1, B6, B7, C6]
position:
  base: empty
  spaces:
    rouen: { buildings: [wooden_wall], units: { england: { archer: 1, light_ship: 1 } } }
  armies:
    france-1: { at: picardy, units: { sword: 4, crossbow: 2, siege: 2 } }
    england-1: { at: normandy, units: { spear: 2 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Normandy -> Rouen
dice:
  - { always: 1 }
# b1: 7 against 4; loss row 1.5
# b2: 12.25 x (100 -9 width)% = 11.15 against 3.5 + 3 = 6.5; loss row 1.5
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 7,
          defenderBp: 4,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 1,
        }
      b2:
        {
          place: rouen,
          attacker: france,
          defender: england,
          attackerBp: 11.15,
          defenderBp: 6.5,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 1,
        }
    armies:
      england-1: null
      france-1: { at: rouen, units: { sword: 3, crossbow: 2, siege: 2 } }
    spaces:
      normandy: { occupier: france, size: 5 }
      rouen: { occupier: france, size: 2, units: {} }
  rolls: { weather: 2 }
---
name: A wall with no troops behind it still fights
rules: melchior
cites: [B6, C4]
position:
  base: empty
  spaces:
    rouen: { buildings: [stone_wall] }
  armies:
    france-1: { at: picardy, units: { sword: 3 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Rouen
dice:
  - { always: 1 }
# b1: 4.5 against 0 + 6 = 6; loss row 1.25
expect:
  position:
    log:
      b1:
        {
          place: rouen,
          attacker: france,
          defender: england,
          attackerBp: 4.5,
          defenderBp: 6,
          winner: england,
          attackerKilled: 1.5,
          defenderKilled: 0,
        }
    armies:
      france-1: { at: normandy, units: { sword: 1.5 } }
    spaces:
      normandy: { occupier: france, size: 5 }
      rouen: { occupier: null }
  rolls: { weather: 1 }
---
name: The fleet supports a landing on a city, but not one on a province, where the beaten force is lost
rules: melchior
cites: [X2, X4, B4]
position:
  base: empty
  spaces:
    channel: { units: { england: { heavy_ship: 1, merchant: 2 } } }
    boulogne: { units: { france: { archer: 2 } } }
  armies:
    england-1: { at: channel, units: { sword: 2 } }
    england-2: { at: channel, units: { sword: 2 } }
    france-1: { at: picardy, units: { spear: 2 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      move army 1 to Boulogne
      move army 2 to Picardy
dice:
  - { always: 1 }
# b1: 3 x (100 -30 landing)% + 3 = 5.1 against 4; loss row 1.25
# b2: 2 x (100 -30 landing)% = 1.4 against 4; loss row 2
expect:
  position:
    log:
      b1:
        {
          place: boulogne,
          attacker: england,
          defender: france,
          attackerBp: 5.1,
          defenderBp: 4,
          winner: england,
          attackerKilled: 0.5,
          defenderKilled: 1,
        }
      b2:
        {
          place: picardy,
          attacker: england,
          defender: france,
          attackerBp: 1.4,
          defenderBp: 4,
          winner: france,
          attackerKilled: 1,
          defenderKilled: 0,
        }
    armies:
      england-1: { at: boulogne, units: { sword: 1.5 } }
      england-2: null
      france-1: { at: picardy, units: { spear: 2 } }
    spaces:
      boulogne: { occupier: england, size: 1, units: {} }
  rolls: { weather: 2 }
---
name: A blockade adds half to a storm from land
rules: melchior
cites: [X3]
position:
  base: empty
  turn: 2
  nations:
    england: { traits: [blockade] }
  spaces:
    picardy: { occupier: england, since: 1 }
    boulogne: { buildings: [stone_wall], units: { france: { archer: 1 } } }
    channel: { units: { england: { light_ship: 3 } } }
  armies:
    england-1: { at: picardy, units: { sword: 4 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      move army 1 to Boulogne
dice:
  - { always: 1 }
# b1: 6 x (100 +50 blockade)% = 9 against 2 + 6 = 8; loss row 1
expect:
  position:
    log:
      b1:
        {
          place: boulogne,
          attacker: england,
          defender: france,
          attackerBp: 9,
          defenderBp: 8,
          winner: england,
          attackerKilled: 0.5,
          defenderKilled: 0.5,
        }
    armies:
      england-1: { at: boulogne, units: { sword: 3.5 } }
    spaces:
      boulogne: { occupier: england, size: 1, units: {} }
  rolls: { weather: 1 }
---
name: "War finds two armies in one city: the nation earlier in the order attacks"
rules: melchior
cites: [X5, D1, T3]
position:
  base: empty
  nations:
    france: { transit: { england: 4 } }
  spaces:
    reims: { buildings: [stone_wall] }
  armies:
    england-1: { at: reims, units: { archer: 2 } }
    france-1: { at: reims, units: { sword: 3 } }
steps:
  - england: |
      declare war on France
dice:
  - { kind: order, by: france, faces: [900] }
  - { always: 1 }
# b1: 4.5 against 4 x (100 -2 supply)% = 3.92; loss row 1
expect:
  position:
    log:
      b1:
        {
          place: reims,
          attacker: france,
          defender: england,
          attackerBp: 4.5,
          defenderBp: 3.92,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 1,
        }
    armies:
      england-1: null
      france-1: { at: reims, units: { sword: 2.5 } }
    relations:
      england-france: { state: war, since: 1 }
    nations:
      france: { transit: { england: null } }
  rolls: { weather: 1 }
---
name: A sea is three ships wide; the winner sails on and the loser falls back
rules: melchior
cites: [F3, F4, W2, B8]
position:
  base: empty
  spaces:
    north_sea: { units: { england: { heavy_ship: 4 } } }
    channel: { units: { france: { light_ship: 3, merchant: 1 } } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      sail from North Sea to Channel -> Celtic Sea
dice:
  - { kind: weather, faces: [5] }
  - { always: 1 }
# The French fall back to the Celtic Sea, and are attacked there again.
# b1: 12 x (100 -6 width)% = 11.28 against 7.5; loss row 1.5
# b2: 10.5 against 2.25; loss row 3
expect:
  position:
    log:
      b1:
        {
          place: channel,
          attacker: england,
          defender: france,
          attackerBp: 11.28,
          defenderBp: 7.5,
          winner: england,
          attackerKilled: 0.5,
          defenderKilled: 1.5,
        }
      b2:
        {
          place: celtic_sea,
          attacker: england,
          defender: france,
          attackerBp: 10.5,
          defenderBp: 2.25,
          winner: england,
          attackerKilled: 0,
          defenderKilled: 1.5,
        }
    spaces:
      north_sea: { units: {} }
      channel: { units: { france: { merchant: 1 } } }
      celtic_sea: { units: { england: { heavy_ship: 3.5 } } }
  rolls: { weather: 2 }
---
name: Troops afloat fight at a fifth of their strength, Norsemen at two fifths
rules: melchior
cites: [F4, F5]
position:
  base: empty
  nations:
    denmark: { traits: [nordic] }
  spaces:
    kattegat: { units: { denmark: { merchant: 3 } } }
    bay_of_biscay: { units: { france: { merchant: 3 } } }
    north_sea: { units: { england: { light_ship: 1 } } }
    irish_sea: { units: { england: { merchant: 1 } } }
    channel: { units: { england: { heavy_ship: 1 } } }
  armies:
    denmark-1: { at: jutland, units: { sword: 5 } }
    france-1: { at: picardy, units: { sword: 5 } }
  relations:
    denmark-england: { state: war, since: 1 }
    england-france: { state: war, since: 1 }
steps:
  - denmark: |
      move army 1 to North Sea
    france: |
      move army 1 to Channel
dice:
  - { always: 1 }
# b1: 2 against 1.5; loss row 1.25
# b2: 1 against 3; loss row 3
expect:
  position:
    log:
      b1:
        {
          place: north_sea,
          attacker: denmark,
          defender: england,
          attackerBp: 2,
          defenderBp: 1.5,
          winner: denmark,
          attackerKilled: 0,
          defenderKilled: 0.5,
        }
      b2:
        {
          place: channel,
          attacker: france,
          defender: england,
          attackerBp: 1,
          defenderBp: 3,
          winner: england,
          attackerKilled: 4,
          defenderKilled: 0,
        }
    armies:
      denmark-1: { at: north_sea, units: { sword: 5 } }
      france-1: { at: picardy, units: { sword: 1 } }
    spaces:
      kattegat: { units: { denmark: { merchant: 3 }, england: { light_ship: 0.5 } } }
      north_sea: { units: {} }
  rolls: { weather: 2 }
---
name: Warships need a shipyard and start in port; merchants go to their zone
rules: melchior
cites: [F1, F2, F3]
position:
  base: empty
  nations:
    england: { money: 100, goods: { weapons: 9, leather: 9, wood: 9, horses: 2, cloth: 2 } }
  spaces:
    london: { buildings: [shipyard] }
    rouen: { buildings: [pier] }
steps:
  - england: |
      build 1 light ship in Rouen
      build 1 light ship in London
      build 1 merchant in Rouen for Bay of Biscay
      sail from London to Channel
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      channel: { units: { england: { light_ship: 1 } } }
      bay_of_biscay: { units: { england: { merchant: 1 } } }
      rouen: { units: {} }
    nations:
      england: { money: 112.5 }
---
name: Razing costs piety, and one city a turn is the limit
rules: melchior
cites: [Z4, Z5]
position:
  base: empty
  turn: 2
  nations:
    france: { piety: 80 }
  spaces:
    normandy: { occupier: france, since: 1 }
    rouen: { occupier: france, since: 1, buildings: [wooden_wall] }
    aquitaine: { occupier: france, since: 1 }
    bordeaux: { occupier: france, since: 1 }
  armies:
    france-1: { at: rouen, units: { sword: 2 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - france: |
      raze Rouen
      raze Bordeaux
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: normandy, units: { sword: 2 } }
    spaces:
      rouen: { occupier: null, size: 0, buildings: null, razed: true }
      bordeaux: { razed: null }
    nations:
      france: { piety: 50 }
---
name: Nothing is built or demolished in a lost place, but a razed city is rebuilt for 50
rules: melchior
cites: [N2, Z5, Z6]
position:
  base: empty
  turn: 2
  nations:
    england: { money: 110 }
  spaces:
    normandy: { occupier: france, since: 1, buildings: [castle] }
    london: { buildings: [wooden_wall] }
    york: { razed: true, size: 0 }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      demolish castle in Normandy
      build stone wall in London
      rebuild York
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      london: { buildings: [stone_wall] }
      york: { size: 1, razed: null }
      normandy: { buildings: [castle] }
    nations:
      england: { money: 42 }
