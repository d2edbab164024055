name: Steps are the weighted mean, rounded down, and neutral land is closed
rules: melchior
cites: [M1, M2, M3]
position:
  base: empty
  armies:
    france-1: { at: paris, units: { light_cav: 3, spear: 1 } }
    france-2: { at: paris, units: { light_cav: 2 } }
    france-3: { at: picardy, units: { sword: 1 } }
steps:
  - france: |
      move army 1 to Ile-de-France -> Anjou -> Auvergne -> Ile-de-France
      move army 2 to Ile-de-France -> Anjou -> Auvergne -> Ile-de-France
      move army 3 to Champagne -> Lorraine
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: auvergne, units: { light_cav: 3, spear: 1 } }
      france-2: { at: ile_de_france, units: { light_cav: 2 } }
      france-3: { at: champagne, units: { sword: 1 } }
  rolls: { weather: 0 }
---
name: An army that exceeds the transport limit stays ashore; landing ends a move
rules: melchior
cites: [S1, S2, M5]
position:
  base: empty
  spaces:
    channel: { units: { england: { merchant: 2 } } }
  armies:
    england-1: { at: wessex, units: { spear: 4.5 } }
    england-2: { at: london, units: { archer: 4 } }
steps:
  - england: |
      move army 1 to Channel -> Normandy
      move army 2 to Channel -> Normandy -> Rouen
dice:
  - { always: 1 }
expect:
  position:
    armies:
      england-1: { at: wessex, units: { spear: 4.5 } }
      england-2: { at: normandy, units: { archer: 4 } }
  rolls: { weather: 0 }
---
name: A strait is fought across like a river, and an enemy warship closes it
rules: melchior
cites: [M4, B4]
position:
  base: empty
  turn: 2
  spaces:
    andalusia: { occupier: castile, since: 1 }
    jutland: { occupier: empire, since: 1 }
    kattegat: { units: { denmark: { light_ship: 1 } } }
  armies:
    almohads-1: { at: rif, units: { spear: 4 } }
    castile-1: { at: andalusia, units: { sword: 1 } }
    empire-1: { at: jutland, units: { spear: 4 } }
  relations:
    almohads-castile: { state: war, since: 1 }
    denmark-empire: { state: war, since: 1 }
steps:
  - almohads: |
      move army 1 to Andalusia
    empire: |
      move army 1 to Zealand
dice:
  - { always: 1 }
# b1: 6 x (100 -10 river)% = 5.4 against 1; loss row 5
expect:
  position:
    log:
      b1:
        {
          place: andalusia,
          attacker: almohads,
          defender: castile,
          attackerBp: 5.4,
          defenderBp: 1,
          winner: almohads,
          attackerKilled: 0,
          defenderKilled: 1,
        }
    armies:
      almohads-1: { at: andalusia, units: { spear: 4 } }
      castile-1: null
      empire-1: { at: jutland, units: { spear: 4 } }
    spaces:
      andalusia: { occupier: null }
  rolls: { weather: 1 }
---
name: Paris to Strasbourg is within supply; Regensburg is not
rules: melchior
cites: [U1, U2, X1]
position:
  base: empty
  turn: 2
  spaces:
    swabia: { occupier: france, since: 1 }
    bavaria: { occupier: france, since: 1 }
    strasbourg: { units: { empire: { archer: 1 } } }
    regensburg: { units: { empire: { archer: 1 } } }
  armies:
    france-1: { at: swabia, units: { sword: 4 } }
    france-2: { at: bavaria, units: { sword: 4 } }
  relations:
    empire-france: { state: war, since: 1 }
steps:
  - france: |
      move army 1 to Strasbourg
      move army 2 to Regensburg
dice:
  - { always: 1 }
# b1: 6 against 2; loss row 3
# b2: 6 x (100 -4 supply)% = 5.76 against 2; loss row 2
expect:
  position:
    log:
      b1:
        {
          place: strasbourg,
          attacker: france,
          defender: empire,
          attackerBp: 6,
          defenderBp: 2,
          winner: france,
          attackerKilled: 0,
          defenderKilled: 1,
        }
      b2:
        {
          place: regensburg,
          attacker: france,
          defender: empire,
          attackerBp: 5.76,
          defenderBp: 2,
          winner: france,
          attackerKilled: 0,
          defenderKilled: 0.5,
        }
    armies:
      france-1: { at: strasbourg, units: { sword: 4 } }
      france-2: { at: regensburg, units: { sword: 4 } }
    spaces:
      strasbourg: { occupier: france, size: 2, units: {} }
      regensburg: { occupier: france, size: 2, units: {} }
  rolls: { weather: 2 }
---
name: An attack out of the desert beyond supply; a camp and a logistician help
rules: melchior
cites: [U2, U3, U4]
position:
  base: empty
  turn: 2
  nations:
    castile: { supply: 3 }
  spaces:
    tafilalt: { occupier: castile, since: 1 }
    leon: { buildings: [camp] }
  armies:
    castile-1: { at: tafilalt, units: { light_cav: 4 }, commander: haro }
    almohads-1: { at: haouz, units: { spear: 3 } }
  commanders:
    haro: { nation: castile, skill: 1, perk: logistician }
  relations:
    almohads-castile: { state: war, since: 1 }
steps:
  - castile: |
      move army 1 to Haouz
dice:
  - { always: 1 }
# b1: 12 x (100 +5 skill -2 supply -20 desert)% = 9.96 against 3; loss row 3
expect:
  position:
    log:
      b1:
        {
          place: haouz,
          attacker: castile,
          defender: almohads,
          attackerBp: 9.96,
          defenderBp: 3,
          winner: castile,
          attackerKilled: 0,
          defenderKilled: 2.5,
        }
    armies:
      almohads-1: { at: marrakesh, units: { spear: 0.5 } }
      castile-1: { at: haouz, units: { light_cav: 4 }, commander: haro }
    spaces:
      haouz: { occupier: castile, size: 5 }
  rolls: { weather: 1 }
---
name: "Turn order decides who attacks: the earlier nation strikes first, and the displaced army loses its order"
rules: melchior
cites: [T1, T2, T4, M3, C5]
position:
  base: empty
  armies:
    england-1: { at: normandy, units: { sword: 3 } }
    france-1: { at: picardy, units: { spear: 4 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      move army 1 to Picardy
    france: |
      move army 1 to Normandy
dice:
  - { kind: order, by: france, faces: [900] }
  - { always: 1 }
# b1: 6 against 3; loss row 2
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 6,
          defenderBp: 3,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 1.5,
        }
    armies:
      england-1: { at: rouen, units: { sword: 1.5 } }
      france-1: { at: normandy, units: { spear: 3.5 } }
    spaces:
      normandy: { occupier: france, size: 5 }
    order: [france, almohads, castile, denmark, empire, england]
  rolls: { weather: 1 }
