name: With no capital every home place musters, up to its size
rules: melchior
cites: [A2, R2]
position:
  base: empty
  nations:
    {
      france:
        {
          capital: null,
          money: 200,
          goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 },
        },
    }
steps:
  - france: |
      recruit 2 sword into army 1 at Boulogne
      recruit 1 sword into army 1
      recruit 3 archer into army 2 at Auvergne
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { units: { sword: 2 } }, france-2: { at: auvergne, units: { archer: 3 } } }
---
name: The limit of a type covers armies, garrisons and reinforcement, and a missing limit is 0
rules: melchior
cites: [R1, R5, G2]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
  armies: { france-1: { at: anjou, units: { spear: 1 }, losses: 1 } }
steps:
  - france: |
      recruit 1 spear into garrison Reims
      reinforce army 1 with 1 spear
      recruit 1 spear into army 2 at Paris
      recruit 1 camel into army 2 at Paris
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { units: { spear: 2 }, losses: 0 }, france-2: null }
    spaces: { reims: { units: { france: { spear: 1 } } } }
---
name: An order that cannot be paid in full is skipped whole, at no cost
rules: melchior
cites: [T4, R1]
position:
  base: empty
  nations: { france: { money: 16, goods: { weapons: 9, leather: 9, wood: 9 } } }
steps:
  - france: |
      recruit 1 spear, 1 sword into army 1 at Paris
      recruit 1 archer into garrison Paris
dice: [{ always: 1 }]
# 16 - 5 + 41 - 1
expect:
  position:
    armies: { france-1: null }
    nations: { france: { money: 51 } }
---
name: Occupied places use manpower, and mercenaries and merchants need none
rules: melchior
cites: [E3, H1, F2]
position:
  base: empty
  nations:
    {
      france:
        {
          money: 200,
          goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 },
          offers: { merc_sword: 1 },
        },
    }
  spaces: { normandy: { occupier: france }, boulogne: { buildings: [pier] } }
  armies: { france-1: { at: paris, units: { sword: 19 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      recruit 1 sword into army 1
      hire 1 sword* into army 1
      build 1 merchant in Boulogne for Channel
dice: [{ always: 1 }]
# Home sizes total 41, so the ceiling is 20.
expect:
  position:
    armies: { france-1: { units: { sword: 19, merc_sword: 1 } } }
    spaces: { channel: { units: { france: { merchant: 1 } } } }
---
name: Mercenaries create an army only at a muster place, and join at sea within the transport limit
rules: melchior
cites: [H3, S2, G2]
position:
  base: empty
  nations:
    {
      france:
        {
          money: 200,
          goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 },
          offers: { merc_sword: 9 },
        },
    }
  spaces: { channel: { units: { france: { merchant: 1 } } } }
  armies: { france-1: { at: channel, units: { sword: 1 } } }
steps:
  - france: |
      hire 1 sword* into army 2 at Anjou
      hire 1 sword* into army 3 at Paris
      hire 1 sword* into army 1
      hire 1 sword* into army 1
      hire 2 sword* into garrison Reims
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { units: { sword: 1, merc_sword: 1 } }, france-2: null, france-3: { units: { merc_sword: 1 } } }
    spaces: { reims: { units: {} } }
---
name: Reinforcement needs losses, a type that the army holds, and dry land
rules: melchior
cites: [R5]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
  armies:
    {
      france-1: { at: anjou, units: { spear: 1 }, losses: 0.5 },
      france-2: { at: anjou, units: { spear: 1 }, losses: 1 },
      france-3: { at: channel, units: { sword: 1 }, losses: 1 },
    }
steps:
  - france: |
      reinforce army 1 with 1 spear
      reinforce army 2 with 1 sword
      reinforce army 3 with 1 sword
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { units: { spear: 1 } }, france-2: { units: { spear: 1 } }, france-3: { units: { sword: 1 } } }
---
name: Half a unit costs half the money and half the goods
rules: melchior
cites: [R3]
position:
  base: empty
  nations: { france: { money: 5, goods: { weapons: 0.5, leather: 0.5 } } }
  armies: { france-1: { at: paris, units: { spear: 1.5 } } }
steps:
  - france: |
      Нанять 0,5СВ в 1-ю армию
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { units: { spear: 2 } } }
    nations: { france: { money: 39, goods: { weapons: 1, leather: 1 } } }
---
name: Used steps pass through a garrison to the army that it forms
rules: melchior
cites: [A4, G3, A3]
position:
  base: empty
  armies: { france-1: { at: anjou, units: { sword: 2 } } }
steps:
  - france: |
      move army 1 to Paris
      transfer 2 sword from army 1 to garrison Paris
      transfer 2 sword from garrison Paris to army 2
      move army 2 to Ile-de-France -> Picardy
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: null, france-2: { at: ile_de_france } }
---
name: An army that takes units from one that has landed stops too
rules: melchior
cites: [A4, M5]
position:
  base: empty
  armies: { france-1: { at: channel, units: { sword: 2 } }, france-2: { at: picardy, units: { sword: 1 } } }
steps:
  - france: |
      move army 1 to Picardy
      transfer 1 sword from army 1 to army 2
      move army 2 to Champagne
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-2: { at: picardy, units: { sword: 2 } } }
---
name: An occupied city has no garrison for its occupier
rules: melchior
cites: [G1]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
  spaces: { rouen: { occupier: france } }
  armies: { france-1: { at: rouen, units: { sword: 2 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      recruit 1 sword into garrison Rouen
      transfer 1 sword from army 1 to garrison Rouen
dice: [{ always: 1 }]
expect:
  position:
    spaces: { rouen: { units: {} } }
---
name: A slot freed by disbanding is raised again elsewhere, and moves from there
rules: melchior
cites: [A3, A2]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
  armies: { france-1: { at: auvergne, units: { spear: 1 } } }
steps:
  - france: |
      disband army 1
      recruit 1 sword into army 1 at Paris
      move army 1 from Paris to Picardy
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { at: picardy, units: { sword: 1 } } }
---
name: The old, captives and a civil ruler cannot lead, nor does anyone join an army abroad
rules: melchior
cites: [K2, K3]
position:
  base: empty
  nations: { france: { traits: [civil_ruler] }, england: { transit: { france: 9 } } }
  armies:
    { france-1: { at: paris, units: { sword: 1 }, commander: odo }, france-2: { at: normandy, units: { sword: 1 } } }
  commanders:
    {
      odo: { nation: france, skill: 1 },
      old: { nation: france, skill: 1, age: 56 },
      held: { nation: france, skill: 1, captor: empire },
      king: { nation: france, skill: 1, ruler: true },
      fit: { nation: france, skill: 1, age: 55 },
    }
steps:
  - france: |
      assign fit to army 1
      assign old to army 1
      assign held to army 1
      assign king to army 1
      assign odo to army 2
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { commander: fit }, france-2: { commander: null } }
---
name: A loan needs the word of a neighbour, and a type that mercenaries come in
rules: melchior
cites: [H4]
position:
  base: empty
  nations: { empire: { lendLimit: 9 }, france: { transit: { empire: 9, england: 9, denmark: 9 } } }
  armies:
    {
      empire-1: { at: champagne, units: { spear: 4, siege: 1 } },
      france-1: { at: champagne, units: { archer: 1 } },
      england-1: { at: champagne, units: { archer: 1 } },
      denmark-1: { at: champagne, units: { archer: 1 } },
    }
steps:
  - empire: |
      lend 1 siege from army 1 to France army 1
      lend 1 spear from army 1 to England army 1
      lend 1 spear from army 1 to Denmark army 1
    france: |
      accept mercenaries from Empire
    england: |
      accept mercenaries from Empire
dice: [{ always: 1 }]
expect:
  position:
    armies: { empire-1: { units: { spear: 4, siege: 1 } } }
---
name: The fleet limit counts warships, and the ships of a turn count merchants too
rules: melchior
cites: [F1, F2]
position:
  base: empty
  nations:
    {
      england:
        {
          money: 200,
          goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 },
          fleetLimit: 1,
        },
    }
  spaces: { london: { buildings: [shipyard] }, channel: { units: { england: { light_ship: 1 } } } }
steps:
  - england: |
      build 1 light ship in London
      build 1 merchant in London for Baltic
      build 2 merchants in London for sea 4
      build 1 merchant in London for sea 3
dice: [{ always: 1 }]
expect:
  position:
    spaces:
      {
        london: { units: {} },
        baltic_sea: { units: {} },
        north_sea: { units: {} },
        channel: { units: { england: { light_ship: 1, merchant: 2 } } },
      }
---
name: A camp may stand in an occupied province, and each building has its site
rules: melchior
cites: [Z6, A2]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
  spaces: { normandy: { occupier: france }, reims: { buildings: [palisade] } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      build camp in Normandy
      build castle in Normandy
      recruit 1 sword into army 1 at Normandy
      build pier in Paris
      build clay wall in Paris
      build camp in Paris
      build camp in Auvergne
      build camp in Auvergne
      recruit 1 sword into army 2 at Auvergne
      demolish palisade in Reims
dice: [{ always: 1 }]
# 200 - 40 - 7 + 41 - 2
expect:
  position:
    spaces:
      {
        normandy: { buildings: [camp] },
        paris: { buildings: null },
        reims: { buildings: null },
        auvergne: { buildings: [camp] },
      }
    armies: { france-1: null, france-2: { at: auvergne } }
    nations: { france: { money: 192 } }
---
name: An unknown army, a slot above the limit, a wrong start, armies apart and a fleet ashore are refused
rules: melchior
cites: [T4, A1, M3, M6, F3]
position:
  base: empty
  armies: { france-1: { at: paris, units: { sword: 1 } }, france-2: { at: anjou, units: { sword: 1 } } }
steps:
  - france: |
      disband army 3
      recruit 1 sword into army 4 at Paris
      move army 1 and 2 to Ile-de-France
      move army 2 from Anjou to Auvergne
      sail from Channel to Picardy
      sail from Channel to Kattegat
      retreat army 5 to Anjou
      raze Atlantis
dice: [{ always: 1 }]
expect:
  refused:
    [
      { seat: france, line: 1 },
      { seat: france, line: 2 },
      { seat: france, line: 3 },
      { seat: france, line: 4 },
      { seat: france, line: 5 },
      { seat: france, line: 6 },
      { seat: france, line: 7 },
      { seat: france, line: 8 },
    ]
---
name: A retreat for an army raised this turn is taken, but comes too early to act
rules: melchior
cites: [T3]
position:
  base: empty
  nations:
    {
      france:
        { money: 200, goods: { weapons: 9, leather: 9, wood: 9, horses: 9, cloth: 9, tools: 9, armour: 9, stone: 9 } },
    }
steps:
  - france: |
      recruit 1 sword into army 1 at Paris
      retreat army 1 to Anjou
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { at: paris, retreatTo: null } }
---
name: A broken order is not joined to the one above it
rules: melchior
cites: [T4]
position:
  base: empty
  armies: { france-1: { at: paris, units: { sword: 1 } } }
steps:
  - france: |
      move army 1 to Ile-de-France
      attack Normandy
dice: [{ always: 1 }]
expect:
  refused: [{ seat: france, line: 2 }]
