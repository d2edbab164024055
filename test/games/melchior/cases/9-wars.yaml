name: Piety of 25 is too little to raze
rules: melchior
cites: [Z4]
position:
  base: empty
  nations: { france: { piety: 25 } }
  spaces: { normandy: { occupier: france }, rouen: { occupier: france } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      raze Rouen
dice: [{ always: 1 }]
expect:
  position:
    spaces: { rouen: { razed: null } }
---
name: A horde razes for nothing
rules: melchior
cites: [Z4]
position:
  base: empty
  nations: { france: { piety: 10, traits: [horde] } }
  spaces: { normandy: { occupier: france }, rouen: { occupier: france } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      raze Rouen
dice: [{ always: 1 }]
expect:
  position:
    spaces: { rouen: { razed: true } }
    nations: { france: { piety: 10 } }
---
name: Terror halves the cost of razing, and a razed capital is none
rules: melchior
cites: [Z4, Z5]
position:
  base: empty
  nations: { france: { traits: [terror] } }
  spaces: { wessex: { occupier: france }, london: { occupier: france }, rouen: { occupier: france } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      raze Rouen
      raze London
dice: [{ always: 1 }]
expect:
  position:
    spaces: { rouen: { razed: null }, london: { razed: true } }
    nations: { france: { piety: 35 }, england: { capital: null } }
---
name: A plunderer lets his nation raid through a truce, and takes a tenth more
rules: melchior
cites: [P1, P2, P4, M5]
position:
  base: empty
  armies: { france-1: { at: channel, units: { light_cav: 1 }, commander: odo } }
  commanders: { odo: { nation: france, skill: 1, perk: plunderer } }
  relations: { england-france: { state: truce, until: 5 } }
steps:
  - france: |
      raid Flanders with army 1
      raid Brittany with army 1
      raid London with army 1
      raid Rouen with army 1
dice: [{ always: 1 }]
# 11 + 41 - 1.5
expect:
  position:
    spaces:
      {
        flanders: { raided: null },
        brittany: { raided: null },
        london: { raided: true, size: 5 },
        rouen: { raided: null },
      }
    nations: { france: { money: 50.5 } }
---
name: Defenders beaten by raiders stay, and no commander is captured without a war
rules: melchior
cites: [P3, K4]
position:
  base: empty
  armies:
    {
      france-1: { at: picardy, units: { sword: 6 }, commander: odo },
      england-1: { at: normandy, units: { sword: 4 }, commander: hugh },
    }
  commanders: { odo: { nation: france, skill: 1 }, hugh: { nation: england, skill: 1 } }
  nations: { france: { traits: [raider] } }
steps:
  - france: |
      raid Normandy with army 1
dice: [{ always: 1 }]
# 6.3 against 4.2 is a ratio of exactly 1.5.
expect:
  position:
    armies: { france-1: { at: picardy }, england-1: { at: normandy, units: { sword: 2 } } }
    spaces: { normandy: { raided: true, occupier: null } }
  rolls: { capture: 0 }
---
name: A sea raider is captured even where landings re-embark
rules: melchior
cites: [X4, P3]
options: { failedLanding: reembark }
position:
  base: empty
  nations: { france: { traits: [raider] } }
  spaces: { rouen: { units: { england: { archer: 2 } } } }
  armies: { france-1: { at: channel, units: { sword: 3 } } }
steps:
  - france: |
      raid Rouen with army 1
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: null }
---
name: No raid strikes an enemy, a place already raided, or from afar; order needs an army
rules: melchior
cites: [P1, P2, P4]
position:
  base: empty
  nations: { france: { traits: [raider] } }
  spaces: { lorraine: { raided: true }, anjou: { raided: true } }
  armies: { france-1: { at: champagne, units: { sword: 1 } }, france-2: { at: picardy, units: { sword: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      raid Lorraine with army 1
      raid Swabia with army 1
      raid Normandy with army 2
      restore order in Anjou
dice: [{ always: 1 }]
expect:
  position:
    spaces: { swabia: { raided: null }, normandy: { raided: null }, anjou: { raided: true } }
    nations: { france: { money: 33 } }
---
name: A beaten hunter falls back, and the pirate keeps his prize
rules: melchior
cites: [P6, P5]
position:
  base: empty
  spaces: { channel: { units: { denmark: { heavy_ship: 1 }, england: { light_ship: 1, merchant: 1 } } } }
steps:
  - denmark: |
      pirate in Channel
    england: |
      hunt pirates in Channel
dice: [{ always: 1 }]
expect:
  position:
    spaces: { north_sea: { units: { england: { light_ship: 0.5 } } } }
    nations: { denmark: { money: 40 } }
---
name: Natives that beat a commander do not capture him
rules: melchior
cites: [Y1, K4]
position:
  base: empty
  armies: { france-1: { at: anjou, units: { sword: 0.5 }, commander: odo } }
  commanders: { odo: { nation: france, skill: 1 } }
steps:
  - france: |
      move army 1 to Brittany
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: null }
    commanders: { odo: { captor: null } }
    log: { b1: { winner: natives } }
---
name: A ruler taken with his capital loses the war that same turn
rules: melchior
cites: [K4, D6, C6]
position:
  base: empty
  spaces: { wessex: { occupier: france } }
  armies:
    { france-1: { at: wessex, units: { sword: 6 } }, england-1: { at: london, units: { sword: 2 }, commander: john } }
  commanders: { john: { nation: england, skill: 0, ruler: true } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      storm London with army 1
dice: [{ always: 1 }]
expect:
  position:
    spaces: { london: { owner: france } }
    commanders: { john: { captor: null } }
    relations: { england-france: { state: truce } }
---
name: Two pirates both gain, an ally is spared, and half a ship is no pirate
rules: melchior
cites: [P5]
position:
  base: empty
  spaces:
    {
      channel:
        {
          units:
            {
              denmark: { light_ship: 1 },
              empire: { light_ship: 1 },
              castile: { light_ship: 0.5 },
              france: { merchant: 1 },
              england: { merchant: 2 },
            },
        },
    }
  relations: { denmark-england: { state: alliance } }
steps:
  - denmark: |
      pirate in Channel
    empire: |
      pirate in Channel
    castile: |
      pirate in Channel
dice: [{ always: 1 }]
expect:
  position:
    nations:
      {
        denmark: { money: 41.5 },
        empire: { money: 49.5 },
        castile: { money: 41.25 },
        france: { money: 41 },
        england: { money: 42 },
      }
---
name: A hunt finds no pirate in a fleet that gave no such order
rules: melchior
cites: [P6]
position:
  base: empty
  spaces: { channel: { units: { denmark: { light_ship: 1 }, england: { heavy_ship: 1 } } } }
steps:
  - england: |
      hunt pirates in Channel
dice: [{ always: 1 }]
expect:
  position:
    spaces: { channel: { units: { denmark: { light_ship: 1 }, england: { heavy_ship: 1 } } } }
  rolls: { weather: 0 }
---
name: A grey province lapses with no army, and is not annexed out of reach
rules: melchior
cites: [Y2]
position:
  base: empty
  spaces:
    {
      brittany: { occupier: france, held: 2 },
      oran: { occupier: france, held: 2 },
      ireland: { occupier: france, held: 2 },
    }
  armies: { france-1: { at: oran, units: { sword: 1 } }, france-2: { at: ireland, units: { sword: 1 } } }
  nations: { france: { seaRange: 1 } }
steps:
  - {}
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      {
        brittany: { occupier: null, held: null },
        oran: { owner: null, held: 3 },
        ireland: { owner: france, held: null },
      }
---
name: An AI state accepts only a bare peace, and then disbands
rules: melchior
cites: [D5, Y4]
position:
  base: empty
  turn: 2
  armies: { flanders-1: { at: bruges, units: { spear: 1 } }, burgundy-1: { at: dijon, units: { spear: 1 } } }
  relations: { flanders-france: { state: war }, burgundy-france: { state: war } }
steps:
  - france: |
      peace with Flanders
      peace with Burgundy ceding Burgundy
dice: [{ always: 1 }]
expect:
  position:
    armies: { flanders-1: null, burgundy-1: { at: dijon } }
    relations: { flanders-france: { state: truce, until: 7 }, burgundy-france: { state: war } }
---
name: Peace fails on different terms, or past the annexation limit
rules: melchior
cites: [D5]
position:
  base: empty
  relations: { england-france: { state: war }, almohads-castile: { state: war } }
steps:
  - england: |
      peace with France
    france: |
      peace with England ceding Normandy
    castile: |
      peace with Almohads ceding Leon, Galicia, Murcia
    almohads: |
      peace with Castile ceding Leon, Galicia, Murcia
dice: [{ always: 1 }]
expect:
  position:
    relations: { england-france: { state: war }, almohads-castile: { state: war } }
---
name: A peace may trade provinces, and frees captives
rules: melchior
cites: [D5, K4, D7]
position:
  base: empty
  commanders: { odo: { nation: france, skill: 1, captor: england } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - england: |
      peace with France ceding Wessex, Anjou
    france: |
      peace with England ceding Anjou, Wessex
dice: [{ always: 1 }]
expect:
  position:
    spaces: { anjou: { owner: england }, london: { owner: france } }
    nations: { england: { capital: null } }
    commanders: { odo: { captor: null } }
---
name: War comes before a broken alliance, so nobody betrays an ally in one turn
rules: melchior
cites: [T3, D1, D3]
position:
  base: empty
  relations: { england-france: { state: alliance } }
steps:
  - france: |
      break alliance with England
      declare war on England
dice: [{ always: 1 }]
expect:
  position:
    relations: { england-france: null }
---
name: An ally joins through a truce, unless it is the aggressor's ally too
rules: melchior
cites: [D2, D3]
position:
  base: empty
  relations:
    {
      castile-france: { state: alliance },
      empire-france: { state: alliance },
      empire-england: { state: alliance },
      castile-england: { state: truce, until: 4 },
    }
steps:
  - england: |
      declare war on France
    castile: |
      break alliance with France
dice: [{ always: 1 }]
expect:
  position:
    relations:
      { castile-england: { state: war }, empire-england: { state: alliance }, castile-france: { state: alliance } }
---
name: Truces and transit expire, and the guest is sent home
rules: melchior
cites: [D4, D8, T5]
position:
  base: empty
  turn: 5
  nations: { england: { transit: { france: 5, empire: 6 } } }
  armies: { france-1: { at: aquitaine, units: { sword: 1 } }, france-2: { at: brittany, units: { sword: 1 } } }
  relations: { england-france: { state: truce, until: 5 } }
steps:
  - france: |
      declare war on England
dice: [{ always: 1 }]
expect:
  position:
    nations: { england: { transit: { france: null, empire: 6 } } }
    armies: { france-1: { at: anjou }, france-2: { at: anjou } }
    relations: { england-france: null }
---
name: A captive ruler outweighs a lost capital, and claims go first
rules: melchior
cites: [D6, D7]
position:
  base: empty
  turn: 3
  nations: { france: { annexLimit: 1 } }
  spaces:
    {
      normandy: { occupier: france },
      rouen: { occupier: france },
      aquitaine: { occupier: france },
      bordeaux: { occupier: france },
      mercia: { occupier: france },
      wessex: { occupier: france },
      paris: { occupier: england, since: 1 },
    }
  commanders: { john: { nation: england, skill: 0, ruler: true, captor: france } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      claim Mercia, Wessex, Normandy
dice: [{ always: 1 }]
# Mercia is out of reach, and Wessex is held without London.
expect:
  position:
    spaces:
      {
        normandy: { owner: france },
        aquitaine: { owner: england, occupier: null },
        mercia: { owner: england },
        paris: { occupier: null },
      }
    commanders: { john: { captor: null } }
---
name: In the fifth turn the side with more provinces wins, and takes the largest in reach
rules: melchior
cites: [D6, D7]
position:
  base: empty
  turn: 5
  spaces:
    {
      normandy: { occupier: france },
      rouen: { occupier: france },
      aquitaine: { occupier: france },
      bordeaux: { occupier: france },
      mercia: { occupier: france },
      wessex: { occupier: france },
      london: { razed: true, size: 0 },
      anjou: { occupier: england },
    }
  nations: { england: { capital: null } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - {}
dice: [{ always: 1 }]
expect:
  position:
    spaces: { aquitaine: { owner: france }, normandy: { owner: france }, wessex: { owner: england } }
    relations: { england-france: { state: truce, until: 10 } }
---
name: A capital taken this turn does not yet win, and a level war ends drawn in its fifth turn
rules: melchior
cites: [D6]
position:
  base: empty
  turn: 5
  spaces: { london: { occupier: france, since: 5 } }
  relations: { england-france: { state: war, since: 2 }, almohads-castile: { state: war, since: 1 } }
steps:
  - {}
dice: [{ always: 1 }]
expect:
  position:
    relations: { england-france: { state: war }, almohads-castile: { state: truce, until: 10 } }
---
name: Barracks, a port, a captain and the upkeep rate cut the bill, and weariness at most 30% of income
rules: melchior
cites: [E1, E2]
position:
  base: empty
  nations: { france: { weariness: 45, upkeepRate: 0.5 } }
  spaces:
    { paris: { buildings: [barracks, castle] }, boulogne: { buildings: [port], units: { france: { heavy_ship: 1 } } } }
  armies: { france-1: { at: paris, units: { sword: 1, merc_sword: 5 }, commander: odo } }
  commanders: { odo: { nation: france, skill: 1, perk: captain } }
steps:
  - {}
dice: [{ always: 1 }]
# 41 x 70% - (10 x 80% + 3 x 70% + 2) / 2
expect:
  position:
    nations: { france: { money: 22.65 } }
---
name: Money goes only to another player, and can be spent in the same turn
rules: melchior
cites: [E1, T4]
position:
  base: empty
  nations: { england: { money: 30 } }
steps:
  - england: |
      pay 5 to Flanders
      pay 20 to France
      pay 20 to Empire
    france: |
      build camp in Anjou
dice: [{ always: 1 }]
expect:
  position:
    spaces: { anjou: { buildings: [camp] } }
    nations: { england: { money: 52 } }
---
name: A nation with no province is out, with all that it had
rules: melchior
cites: [V1]
position:
  base: empty
  spaces:
    {
      ile_de_france: { owner: empire },
      paris: { owner: empire },
      picardy: { owner: empire },
      boulogne: { owner: empire },
      champagne: { owner: empire },
      reims: { owner: empire },
      anjou: { owner: empire },
      auvergne: { owner: empire },
      channel: { units: { france: { merchant: 1 } } },
      brittany: { occupier: france },
    }
  armies: { france-1: { at: brittany, units: { sword: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - {}
  - {}
dice: [{ always: 1 }]
expect:
  position:
    nations: { france: { out: true } }
    armies: { france-1: null }
    spaces: { channel: { units: {} }, brittany: { occupier: null } }
    relations: { england-france: null }
    order: [almohads, castile, denmark, empire, england]
---
name: After the last turn the largest lands win, then the treasury, and a tie is shared
rules: melchior
cites: [V2, T5]
options: { lastTurn: 3 }
position:
  base: empty
  turn: 3
steps:
  - {}
dice: [{ always: 1 }]
expect:
  position:
    turn: 3
    winners: [castile, empire, england]
  rolls: { mercenary: 0 }
---
name: The larger treasury breaks a tie of lands
rules: melchior
cites: [V2]
options: { lastTurn: 1 }
position:
  base: empty
  nations: { empire: { money: 1 }, france: { money: 99 } }
steps:
  - {}
dice: [{ always: 1 }]
expect:
  position:
    winners: [empire]
