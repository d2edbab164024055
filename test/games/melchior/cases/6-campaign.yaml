name: "A quiet first turn of the scenario: income, goods and upkeep"
rules: melchior
cites: [E1, E2, T5]
position:
  base: opening
steps:
  - {}
dice:
  - { always: 1 }
expect:
  position:
    turn: 2
    nations:
      almohads: { money: 81.5 }
      castile: { money: 82.5 }
      denmark: { money: 81.3 }
      empire: { money: 81 }
      england: { money: 82 }
      france: { money: 85.1, goods: { wood: 6 } }
---
name: A nation that cannot pay loses its mercenaries
rules: melchior
cites: [E2, E4]
position:
  base: empty
  armies:
    denmark-1: { at: zealand, units: { heavy_cav: 10, merc_heavy_cav: 10 } }
steps:
  - {}
dice:
  - { always: 1 }
expect:
  position:
    armies:
      denmark-1: { at: zealand, units: { heavy_cav: 10 } }
    nations:
      denmark: { money: 0, unpaid: true }
---
name: An alliance needs both sides, and the ally of a victim joins the war
rules: melchior
cites: [D1, D2, D3, D4]
position:
  base: empty
  relations:
    empire-england: { state: truce, until: 3 }
steps:
  - castile: |
      ally with France
      ally with Denmark
    france: |
      ally with Castile
      grant transit to Empire
    england: |
      declare war on France
      declare war on Empire
dice:
  - { always: 1 }
expect:
  position:
    relations:
      castile-england: { state: war, since: 1 }
      castile-france: { state: alliance }
      england-france: { state: war, since: 1 }
      castile-denmark: null
      empire-england: { state: truce, until: 3 }
    nations:
      france: { transit: { empire: 5 } }
---
name: An agreed peace cedes a province, lifts occupation and sends armies home
rules: melchior
cites: [D5, D8]
position:
  base: empty
  turn: 2
  nations:
    england: { money: 10 }
  spaces:
    aquitaine: { occupier: france, since: 1 }
    rouen: { units: { england: { archer: 1 } } }
  armies:
    france-1: { at: aquitaine, units: { sword: 2 } }
  relations:
    england-france: { state: war, since: 1 }
steps:
  - england: |
      peace with France ceding Normandy
      pay 10 to France
    france: |
      peace with England ceding Normandy
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: anjou, units: { sword: 2 } }
    spaces:
      normandy: { owner: france }
      rouen: { owner: france, units: {} }
      aquitaine: { occupier: null }
    relations:
      england-france: { state: truce, until: 7 }
    nations:
      england: { money: 33 }
---
name: A capital held through the next turn wins the war, and the last province puts its state out
rules: melchior
cites: [D6, D7, V1, V2]
options: { victoryProvinces: 6 }
position:
  base: empty
  turn: 2
  spaces:
    flanders: { occupier: france, since: 1 }
    bruges: { occupier: france, since: 1 }
  armies:
    france-1: { at: bruges, units: { sword: 2 } }
  relations:
    flanders-france: { state: war, since: 1 }
steps:
  - {}
dice:
  - { always: 1 }
expect:
  position:
    armies:
      france-1: { at: bruges, units: { sword: 2 } }
    spaces:
      flanders: { owner: france, occupier: null }
      bruges: { owner: france, occupier: null }
    relations:
      flanders-france: null
    winners: [france]
---
name: A Russian submission as players write it
rules: melchior
cites: [R1, G2, D1, M1, Z6]
position:
  base: opening
steps:
  - france: |
      1 ход (Франция)
      I. Дипломатия:
      - Объявляю войну Англии.
      II. Строительство:
      - В провинции Анжу построить Замок
      // найм до передвижения
      III. Военные действия:
      - Нанимаю 1 Луч в гарнизон г. Реймс.
      - Переместить 1 армию из Иль-де-Франса через Пикардию в Нормандию.
      - Флот из Булони переместить в 4 м/з.
dice:
  - { always: 1 }
# b1: 13.5 x (100 +10 skill +15 combined)% = 16.88 against 5.2 x (100 +20 skill +10 perk)% + 4 = 10.76; loss row 1.5
# b2: 1.5 against 4.5; loss row 3
expect:
  position:
    log:
      b1:
        {
          place: normandy,
          attacker: france,
          defender: england,
          attackerBp: 16.88,
          defenderBp: 10.76,
          winner: france,
          attackerKilled: 0.5,
          defenderKilled: 2,
        }
      b2:
        {
          place: channel,
          attacker: france,
          defender: england,
          attackerBp: 1.5,
          defenderBp: 4.5,
          winner: england,
          attackerKilled: 1,
          defenderKilled: 0,
        }
    armies:
      england-2: { at: rouen, units: { sword: 0.5, archer: 0.5, light_cav: 1 }, commander: marshal }
      france-1: { at: normandy, units: { spear: 1.5, crossbow: 2, heavy_cav: 2 }, commander: philip }
    spaces:
      normandy: { occupier: france, size: 5 }
      boulogne: { units: { france: { archer: 1 } } }
      reims: { units: { france: { archer: 1 } } }
      anjou: { buildings: [palisade, castle] }
    relations:
      england-france: { state: war, since: 1 }
    nations:
      france: { money: 50.56 }
  rolls: { weather: 2, capture: 1 }
