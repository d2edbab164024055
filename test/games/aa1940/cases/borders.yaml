name: A combat move must end in an attack
rules: aa1940
cites: [M1]
position:
  base: empty
  spaces:
    germany: { units: { germany: { infantry: 1, fighter: 1 } } }
    sz113: { units: { germany: { cruiser: 1 } } }
steps:
  - germany: |
      move 1 inf from germany to poland
      move 1 ftr from germany to sz114
      move 1 cruiser from sz113 to sz114
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }, { seat: germany, line: 3 }]
---
name: A blitz is never inferred, and a mech needs its own tank
rules: aa1940
cites: [M3]
position:
  base: empty
  wars: { germany: [britain, france, ussr] }
  spaces:
    poland: { units: { germany: { tank: 2, mech: 2 } } }
steps:
  - germany: |
      move 1 tank from poland to belarus
      move 1 tank, 1 mech from poland to belarus via eastern poland
      move 1 mech from poland to belarus via eastern poland
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 3 }]
---
name: A tank blitzes and comes back
rules: aa1940
cites: [M3]
position:
  base: empty
  wars: { germany: [britain, france, ussr] }
  spaces:
    poland: { units: { germany: { tank: 1 } } }
steps:
  - germany: |
      move 1 tank from poland to poland via eastern poland
expect:
  position:
    spaces:
      eastern-poland: { owner: germany }
      poland: { units: { germany: { tank: 1 } }, spent: { tank: 1 } }
---
name: A facility stops a blitz
rules: aa1940
cites: [M3]
position:
  base: empty
  wars: { germany: [britain, france, ussr] }
  spaces:
    poland: { units: { germany: { tank: 1 } } }
    eastern-poland: { facilities: [air-base] }
steps:
  - germany: |
      move 1 tank from poland to belarus via eastern poland
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: A transport cannot enter a hostile zone alone, and a destroyer stops a submarine
rules: aa1940
cites: [M5, M6]
position:
  base: empty
  spaces:
    sz112: { units: { germany: { transport: 1, submarine: 1 } } }
    sz110: { units: { britain: { destroyer: 1 } } }
    sz109: { units: { britain: { transport: 1 } } }
steps:
  - germany: |
      move 1 tt from sz112 to sz110
      move 1 sub from sz112 to sz109 via sz110
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }]
---
name: A strait taken this turn is still shut
rules: aa1940
cites: [M7]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    denmark: { owner: britain, was: germany }
    sz112: { units: { britain: { cruiser: 1 } } }
steps:
  - britain: |
      move 1 cruiser from sz112 to sz113
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: A territory that holds a third power's units needs war with it too
rules: aa1940
cites: [P2]
position:
  base: empty
  turn: ussr
  wars: { germany: [britain, france, ussr] }
  spaces:
    eastern-poland: { units: { ussr: { infantry: 1 } } }
    poland: { units: { italy: { infantry: 1 } } }
steps:
  - ussr: |
      move 1 inf from eastern poland to poland
expect:
  refused: [{ seat: ussr, line: 1 }]
---
name: The fall of London provokes the USSR and the USA for good
rules: aa1940
cites: [P3, P4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
    sz110: { units: { germany: { transport: 1 } } }
steps:
  - germany: |
      ship 1 inf from holland to uk via sz110
expect:
  position:
    provoked: [ussr, usa]
---
name: Attacked by Germany, the USSR may declare on Italy
rules: aa1940
cites: [P3]
position:
  base: empty
  turn: ussr
  wars: { germany: [britain, france, ussr] }
steps:
  - ussr: |
      declare war on italy
expect:
  position:
    wars: { italy: [britain, france, ussr] }
---
name: The USA declares in a noncombat step only in round 3
rules: aa1940
cites: [P4]
position:
  base: empty
  turn: usa
  round: 4
  phase: noncombat
steps:
  - usa: |
      declare war on germany
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: A power at peace keeps out of neutrals, its future friends and far waters
rules: aa1940
cites: [P5, P6]
position:
  base: empty
  turn: usa
  phase: noncombat
  spaces:
    eastern-united-states: { units: { usa: { infantry: 1 } } }
    sz101: { units: { usa: { transport: 1, cruiser: 1 } } }
steps:
  - usa: |
      move 1 inf from eastern us to quebec
      move 1 tt from sz101 to sz102
      move 1 cruiser from sz101 to sz106
expect:
  refused: [{ seat: usa, line: 1 }, { seat: usa, line: 2 }, { seat: usa, line: 3 }]
---
name: Ships of powers at peace share a zone
rules: aa1940
cites: [P5]
position:
  base: empty
  phase: noncombat
  spaces:
    sz114: { units: { germany: { cruiser: 1 } } }
    sz115: { units: { ussr: { cruiser: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz114 to sz115
expect:
  position:
    spaces:
      sz115: { units: { germany: { cruiser: 1 }, ussr: { cruiser: 1 } } }
---
name: Aircraft cannot land with a friend gained by this turn's declaration
rules: aa1940
cites: [K3]
position:
  base: empty
  turn: ussr
  round: 4
  spaces:
    caucasus: { units: { ussr: { fighter: 1 } } }
    northwest-persia: { owner: britain }
steps:
  - ussr: |
      declare war on germany
  - ussr: |
      move 1 ftr from caucasus to northwest persia
expect:
  refused: [{ seat: ussr, line: 1 }]
---
name: Nothing lands in a neutral claimed this turn, and AA guns claim nothing
rules: aa1940
cites: [N2]
position:
  base: empty
  phase: noncombat
  spaces:
    romania: { units: { germany: { infantry: 1, aa-gun: 1, fighter: 1 } } }
steps:
  - germany: |
      move 1 aa from romania to bulgaria
      move 1 inf from romania to bulgaria
      move 1 ftr from romania to bulgaria
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 3 }]
---
name: An attack on a strict neutral needs a declaration, and a declaration an attack
rules: aa1940
cites: [N5]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      declare war on sweden
      move 1 inf from western germany to switzerland
expect:
  refused: [{ seat: germany, line: 1 }, { seat: germany, line: 2 }]
---
name: An attacked neutral is claimed with its survivors
rules: aa1940
cites: [N4]
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    france: { units: { britain: { infantry: 1 } } }
    switzerland: { neutral: pro-allies, attacked: true, units: { neutral: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from france to switzerland
expect:
  position:
    spaces:
      switzerland: { owner: britain, neutral: null, attacked: null, units: { britain: { infantry: 2 } } }
---
name: A second fall of the capital is plundered again, and undoes no return
rules: aa1940
cites: [L2, L8]
position:
  base: empty
  treasury: { france: 9 }
  achieved: [france-liberation]
  spaces:
    germany: { owner: britain }
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from holland to france
expect:
  position:
    treasury: { germany: 9, france: 0 }
    spaces:
      algeria: { owner: france }
---
name: A muster order picks the troops, which cannot move that turn
rules: aa1940
cites: [L12]
position:
  base: empty
  turn: france
  standing: { france: [muster 1 fighter] }
  spaces:
    france: { owner: germany }
    southern-france: { units: { france: { infantry: 1 } } }
steps:
  - france: |
      move 1 inf from southern france to france
  - france: |
      move 1 ftr from france to normandy
expect:
  refused: [{ seat: france, line: 1 }]
  position:
    spaces:
      france: { units: { france: { infantry: 1, fighter: 1 } } }
---
name: Ships are not repaired while the capital is lost
rules: aa1940
cites: [L3, B3]
position:
  base: empty
  turn: france
  spaces:
    france: { owner: germany }
    southern-france: { facilities: [naval-base] }
    sz93: { units: { france: { damaged-battleship: 1 } } }
steps:
  - {}
expect:
  position:
    spaces:
      sz93: { units: { france: { damaged-battleship: 1 } } }
---
name: The Allies claim victory with Berlin and Rome
rules: aa1940
cites: [V1, V2]
position:
  base: empty
  turn: britain
  spaces:
    germany: { owner: britain }
    northern-italy: { owner: britain, units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from northern italy to rome
expect:
  position:
    claim: { side: allies, round: 1, turn: britain }
---
name: The option sets how many cities the Axis need
rules: aa1940
cites: [V1]
options: { victory_cities: 4 }
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from holland to france
expect:
  position:
    claim: { side: axis }
---
name: A route may be written in the order of travel, and a zone's name may begin with its number
rules: aa1940
cites: [M3, M5]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { tank: 2 } } }
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { transport: 1 } } }
steps:
  - germany: |
      move 1 tank from Western Germany via France to Southern France
      move 1 tank Western Germany -> France -> Normandy
      이동 1 순양함 112 해역 -> 110 해역
expect:
  position:
    spaces:
      france: { owner: germany, units: {} }
      southern-france: { units: { germany: { tank: 1 } } }
      normandy-bordeaux: { units: { germany: { tank: 1 } } }
      sz110: { units: { germany: { cruiser: 1 } } }
