name: Sea crossings cost no steps, up to the sea range
rules: melchior
cites: [S1]
position:
  base: empty
  spaces: { channel: { units: { england: { merchant: 2 } } } }
  armies: { england-1: { at: wessex, units: { siege: 1 } }, england-2: { at: wessex, units: { sword: 1 } } }
steps:
  - england: |
      move army 1 to Channel -> Celtic Sea -> Biscay -> Aquitaine
      move army 2 to Channel -> North Sea -> Kattegat -> Baltic
dice: [{ always: 1 }]
expect:
  position:
    armies: { england-1: { at: aquitaine }, england-2: { at: kattegat } }
---
name: Units that began at sea count against the transport limit after they land
rules: melchior
cites: [S2]
position:
  base: empty
  spaces: { channel: { units: { england: { merchant: 1 } } } }
  armies: { england-1: { at: channel, units: { sword: 2 } }, england-2: { at: wessex, units: { sword: 1 } } }
steps:
  - england: |
      move army 1 to Normandy
      move army 2 to Channel
dice: [{ always: 1 }]
expect:
  position:
    armies: { england-1: { at: normandy }, england-2: { at: wessex } }
---
name: Two armies stop when the slower has no steps, and nobody enters ruins
rules: melchior
cites: [M6, Z5]
position:
  base: empty
  spaces: { reims: { razed: true, size: 0 } }
  armies:
    {
      france-1: { at: paris, units: { siege: 1 } },
      france-2: { at: paris, units: { light_cav: 1 } },
      france-3: { at: champagne, units: { sword: 1 } },
    }
steps:
  - france: |
      move army 1 and 2 to Anjou -> Auvergne
      move army 3 to Reims
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { at: anjou }, france-2: { at: anjou }, france-3: { at: champagne } }
---
name: Perks add to units, to a side, and against the enemy
rules: melchior
cites: [K1, B2]
position:
  base: empty
  armies:
    {
      france-1: { at: picardy, units: { sword: 4, archer: 2 }, commander: odo },
      england-1: { at: normandy, units: { sword: 4 }, commander: hugh },
    }
  commanders:
    { odo: { nation: france, skill: 1, perk: infantry }, hugh: { nation: england, skill: 1, perk: strategist } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
# 7.4 x (100 +5 -10)% against 4 x 105%
expect:
  position:
    log: { b1: { attackerBp: 7.03, defenderBp: 4.2 } }
---
name: A duel goes to the better commander, and horse archers are cavalry
rules: melchior
cites: [K1, O3, B5]
position:
  base: empty
  armies:
    {
      france-1: { at: picardy, units: { horse_archer: 2, sword: 1 }, commander: odo },
      england-1: { at: normandy, units: { sword: 4 }, commander: hugh },
    }
  commanders: { odo: { nation: france, skill: 2, perk: cavalry }, hugh: { nation: england, skill: 1, perk: striker } }
  relations: { england-france: { state: war, since: 1 } }
  nations: { france: { tactics: [duel, feigned_retreat] }, england: { tactics: [duel] } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
# 5.2 x (100 +10 +10 +15)% against 4 x (100 +5 -25)%
expect:
  position:
    log: { b1: { attackerBp: 7.02, defenderBp: 3.2 } }
---
name: A shield wall counts mercenaries, and a counterattack needs the higher morale
rules: melchior
cites: [O3, H1]
position:
  base: empty
  armies:
    { france-1: { at: picardy, units: { sword: 4 } }, england-1: { at: normandy, units: { spear: 1, merc_spear: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
  nations:
    {
      england:
        { morale: 2, tactics: [shield_wall, counterattack, breakthrough, ambush], strengthBonus: { spear: 0.25 } },
    }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
# (2.75 + 3.5) x 150% = 9.375
expect:
  position:
    log: { b1: { attackerBp: 4, defenderBp: 9.38 } }
---
name: Siege towers, sapping, sallies and an engineer in one storm
rules: melchior
cites: [O3, K1, B6]
position:
  base: empty
  nations: { france: { tactics: [siege_towers, sapping] }, england: { tactics: [sallies] } }
  spaces: { normandy: { occupier: france }, rouen: { buildings: [stone_wall] } }
  armies:
    { france-1: { at: normandy, units: { sword: 4 } }, england-1: { at: rouen, units: { archer: 1 }, commander: hugh } }
  commanders: { hugh: { nation: england, skill: 1, perk: engineer } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      storm Rouen with army 1
dice: [{ always: 1 }]
# 6 x (100 +20 -15)% against 2 x 105% + (6 + 1) / 2
expect:
  position:
    log: { b1: { attackerBp: 6.3, defenderBp: 5.6 } }
    commanders: { hugh: { captor: france } }
  rolls: { capture: 0 }
---
name: Siege engines work against a castle, and a beaten side still pursues
rules: melchior
cites: [B7, C2, O3]
position:
  base: empty
  armies:
    {
      france-1: { at: picardy, units: { siege: 2, heavy_cav: 3 } },
      england-1: { at: normandy, units: { light_cav: 1 } },
    }
  relations: { england-france: { state: war, since: 1 } }
  spaces: { normandy: { buildings: [castle] } }
  nations: { england: { tactics: [pursuit] } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    log: { b1: { attackerBp: 11.5, defenderBp: 5.5, attackerKilled: 1, defenderKilled: 0.5 } }
    armies: { france-1: { losses: 1 } }
---
name: The winner keeps half a unit
rules: melchior
cites: [C2]
position:
  base: empty
  armies: { france-1: { at: picardy, units: { heavy_cav: 1 } }, england-1: { at: normandy, units: { light_cav: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
  nations: { england: { tactics: [pursuit] } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    armies: { france-1: { at: normandy, units: { heavy_cav: 0.5 } } }
---
name: Percentages never take a side below a tenth, and a value never below 0
rules: melchior
cites: [B3, B2, W1]
position:
  base: empty
  armies: { france-1: { at: picardy, units: { sword: 27 } }, england-1: { at: normandy, units: { camel: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
  nations: { england: { org: 0, strengthBonus: { camel: 1 } } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    log: { b1: { attackerBp: 2.7, defenderBp: 0, defenderKilled: 1 } }
---
name: Exactly 30% of each arm is combined arms, and an unpaid side fights at -20%
rules: melchior
cites: [B5, E4]
position:
  base: empty
  armies:
    {
      france-1: { at: picardy, units: { sword: 3, crossbow: 3, light_cav: 3, siege: 1 } },
      england-1: { at: normandy, units: { sword: 5 } },
    }
  relations: { england-france: { state: war, since: 1 } }
  nations: { england: { unpaid: true } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    log: { b1: { attackerBp: 17.25, defenderBp: 4 } }
    nations: { england: { unpaid: null } }
---
name: Battle points round half up where floating point would round down
rules: melchior
cites: [B3]
position:
  base: empty
  armies: { france-1: { at: picardy, units: { sword: 1 } }, england-1: { at: normandy, units: { sword: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
  nations: { france: { org: 1.005 } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
# 1.005 is 1.01, which beats 1.
expect:
  position:
    log: { b1: { winner: france } }
---
name: With the weather off no die is thrown
rules: melchior
cites: [B8]
options: { weather: false }
position:
  base: empty
  armies: { france-1: { at: picardy, units: { heavy_cav: 2 } }, england-1: { at: normandy, units: { sword: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ kind: weather, always: 6 }, { always: 1 }]
expect:
  position:
    log: { b1: { attackerBp: 7, defenderBp: 1 } }
  rolls: { weather: 0 }
---
name: Supply costs at most half, and a southerner ignores the desert
rules: melchior
cites: [U2, U4]
position:
  base: empty
  nations: { almohads: { traits: [southern], supply: -60 } }
  spaces: { oran: { owner: castile } }
  armies: { almohads-1: { at: tafilalt, units: { sword: 4 } }, castile-1: { at: oran, units: { sword: 1 } } }
  relations: { almohads-castile: { state: war, since: 1 } }
steps:
  - almohads: |
      move army 1 to Oran
dice: [{ always: 1 }]
expect:
  position:
    log: { b1: { attackerBp: 2, defenderBp: 1 } }
---
name: Militia that wins rises in full again
rules: melchior
cites: [L1, L2]
position:
  base: empty
  nations: { england: { traits: [feudal] } }
  armies: { france-1: { at: picardy, units: { sword: 5 } }, france-2: { at: picardy, units: { sword: 5 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Normandy
      move army 2 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    log: { b1: { defenderBp: 6, defenderKilled: 1.5 }, b2: { defenderBp: 6 } }
    nations: { england: { weariness: 3 } }
---
name: Spent militia stays home until a turn of peace, which also eases weariness
rules: melchior
cites: [L2, E5]
position:
  base: empty
  nations: { england: { traits: [feudal] }, empire: { weariness: 3 } }
  spaces: { normandy: { militiaSpent: true }, saxony: { militiaSpent: true } }
  armies: { france-1: { at: picardy, units: { sword: 1 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Normandy
dice: [{ always: 1 }]
expect:
  position:
    spaces: { normandy: { occupier: france }, saxony: { militiaSpent: null } }
    nations: { empire: { weariness: 1 } }
  rolls: { weather: 0 }
---
name: An enemy fleet closes a strait to a retreat
rules: melchior
cites: [M4, C5, C6]
position:
  base: empty
  spaces:
    { ribe: { occupier: empire }, holstein: { occupier: empire }, kattegat: { units: { empire: { light_ship: 1 } } } }
  armies: { empire-1: { at: holstein, units: { sword: 6 } }, denmark-1: { at: jutland, units: { sword: 4 } } }
  relations: { denmark-empire: { state: war, since: 1 } }
steps:
  - empire: |
      move army 1 to Jutland
dice: [{ always: 1 }]
expect:
  position:
    armies: { denmark-1: null }
    nations: { denmark: { weariness: 4 } }
---
name: A standing retreat that does not qualify gives way to the city
rules: melchior
cites: [C5]
position:
  base: empty
  armies: { france-1: { at: picardy, units: { sword: 6 } }, england-1: { at: normandy, units: { sword: 4 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Normandy
    england: |
      retreat army 1 to Anjou
dice: [{ always: 1 }]
expect:
  position:
    armies: { england-1: { at: rouen, retreatTo: anjou } }
---
name: An enemy on neutral ground gets the terrain but no fortifications, and the place is not taken
rules: melchior
cites: [B1, B6, Z1]
position:
  base: empty
  nations: { empire: { transit: { england: 9, france: 9 } } }
  spaces: { lorraine: { buildings: [castle] } }
  armies: { france-1: { at: champagne, units: { sword: 4 } }, england-1: { at: lorraine, units: { sword: 2 } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - france: |
      move army 1 to Lorraine
dice: [{ always: 1 }]
# 6 x 90% against 2 x (100 -4 supply)% + 1
expect:
  position:
    log: { b1: { attackerBp: 5.4, defenderBp: 2.92, defender: england } }
    spaces: { lorraine: { occupier: null } }
---
name: A place won from an occupier returns to its owner, with no plunder
rules: melchior
cites: [Z1, Z2]
position:
  base: empty
  spaces: { picardy: { occupier: england } }
  armies: { castile-1: { at: champagne, units: { sword: 1 } } }
  relations: { england-france: { state: war }, castile-england: { state: war }, castile-france: { state: alliance } }
steps:
  - castile: |
      move army 1 to Picardy
dice: [{ always: 1 }]
expect:
  position:
    spaces: { picardy: { occupier: null, size: 5 } }
    nations: { castile: { money: 41 } }
---
name: Taking a city brings its province from an ally
rules: melchior
cites: [Z3, Z2]
position:
  base: empty
  spaces: { normandy: { occupier: castile }, rouen: { size: 1 } }
  armies: { france-1: { at: picardy, units: { sword: 1 } } }
  relations: { england-france: { state: war }, castile-england: { state: war }, castile-france: { state: alliance } }
steps:
  - france: |
      move army 1 to Rouen
dice: [{ always: 1 }]
expect:
  position:
    spaces: { normandy: { occupier: france, size: 6 }, rouen: { occupier: france, size: 1 } }
---
name: An army that war finds in enemy land takes it with no battle
rules: melchior
cites: [X5]
position:
  base: empty
  nations: { england: { traits: [feudal], transit: { france: 4 } } }
  spaces: { normandy: { buildings: [castle] } }
  armies: { france-1: { at: normandy, units: { sword: 1 } } }
steps:
  - france: |
      declare war on England
dice: [{ always: 1 }]
expect:
  position:
    spaces: { normandy: { occupier: france, size: 5 } }
  rolls: { weather: 0 }
---
name: Fleets that war finds together clash, and the beaten attacker falls back
rules: melchior
cites: [X5, F4, O3, B8]
position:
  base: empty
  nations: { france: { tactics: [squadron], navalOrg: 1.1 } }
  spaces: { channel: { units: { england: { light_ship: 2 }, france: { light_ship: 3 } } } }
steps:
  - france: |
      declare war on England
dice: [{ kind: weather, faces: [6] }, { always: 1 }]
# 2 x 2.5 with the wind against 4.95 x 115%
expect:
  position:
    log: { b1: { attackerBp: 5, defenderBp: 5.69, attacker: england } }
    spaces: { north_sea: { units: { england: { light_ship: 1 } } } }
---
name: A fleet with no zone to fall back to is destroyed
rules: melchior
cites: [F4]
position:
  base: empty
  spaces:
    { kattegat: { units: { england: { heavy_ship: 2 } } }, baltic_sea: { units: { france: { heavy_ship: 1.5 } } } }
  relations: { england-france: { state: war, since: 1 } }
steps:
  - england: |
      sail from Kattegat to Baltic
dice: [{ always: 1 }]
expect:
  position:
    spaces: { baltic_sea: { units: { england: { heavy_ship: 1.5 } } } }
    nations: { france: { weariness: 1.5 } }
---
name: A warship sails once, three steps, and into no foreign port
rules: melchior
cites: [F3]
position:
  base: empty
  spaces: { london: { units: { england: { light_ship: 2 } } } }
steps:
  - england: |
      sail 1 light ship from London to Channel -> North Sea -> Kattegat -> Baltic
      sail from Kattegat to Baltic
      sail from London to Channel -> Boulogne
dice: [{ always: 1 }]
expect:
  position:
    spaces: { kattegat: { units: { england: { light_ship: 1 } } }, channel: { units: { england: { light_ship: 1 } } } }
